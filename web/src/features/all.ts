import { cascades } from "./cascade";
import type { Feature } from "./feature";
import * as kinds from "./kinds";
import { roundWith } from "./round";
import { spin } from "./spin";

const FEATURES = [spin, cascades, roundWith(Object.values(kinds)), ...Object.values(kinds)];

type TypesOf<Each> = Each extends { handlers: infer Handlers } ? keyof Handlers : never;

/** The types of event that some feature shows. */
export type ShownType = TypesOf<(typeof FEATURES)[number]>;

/** One table, from the part of it that each feature gives. */
export function gather<Table>(partOf: (feature: Feature<never>) => object | undefined): Table {
  return Object.assign({}, ...FEATURES.map(partOf));
}

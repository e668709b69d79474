import type { FreeEndEvent, TransformEvent, WalkStartEvent } from "./types";

export type * from "./types";
export type StepEvent<Type extends string> = Omit<TransformEvent, "type"> & { type: Type };
export type SpinsEndEvent<Type extends string> = Omit<FreeEndEvent, "type"> & { type: Type };
export type WalkersEvent<Type extends string> = Omit<WalkStartEvent, "type"> & { type: Type };

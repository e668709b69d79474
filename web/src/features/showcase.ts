import { gather } from "./all";
import type { ScenarioLook } from "./feature";

export function scenarioLook(name: string): ScenarioLook {
  const [family = name] = name.split(":");
  const looks = gather<Record<string, ScenarioLook>>((feature) => feature.scenarios?.());
  return looks[family] ?? { icon: "star", hint: "" };
}

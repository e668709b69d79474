import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A sample of what users stored with a release. */
export function released(name) {
  return JSON.parse(readFileSync(join(import.meta.dirname, "../../tests/released", name), "utf8"));
}

/** Checks on data from outside the page: links and storage. */

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** Only the maths can tell whether the numbers make a round. */
export function isDraws(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(isCount);
}

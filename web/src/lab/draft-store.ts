/** The draft in the browser's storage. */
import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";

/** Each is a game file's text. */
export interface StoredDraft {
  /** As last edited, valid or not. */
  text: string;
  /** The last version that was valid. */
  good: string;
  /** The game that the edits started from. */
  start: string;
}

const KEY = "py-maths:lab";
const FORMAT = 1;

/** Fields that a later release adds to this format are passed over. */
const THIS_FORMAT = v.object({
  format: v.literal(FORMAT),
  text: v.string(),
  good: v.optional(v.string()),
  start: v.optional(v.string()),
});
const NEWER_FORMAT = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

/** Throws with a message for the user. */
export function readDraft(): StoredDraft | null {
  let stored: unknown;
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    throw new Error("Your draft cannot be read: the browser's storage is blocked or damaged.");
  }
  if (stored === null) return null;
  if (v.is(NEWER_FORMAT, stored)) {
    throw new Error("Your draft was saved by a newer release than this page. An edit here will replace it.");
  }
  if (!v.is(THIS_FORMAT, stored)) {
    throw new Error("Your draft cannot be read: the browser's storage is damaged.");
  }
  const { text, good = text, start = good } = stored;
  return { text, good, start };
}

/** Stores each value of `draft` but null. Storage that goes on failing is reported once. */
export function keepStored(draft: ReadonlySignal<StoredDraft | null>, report: (text: string) => void): void {
  let isFailing = false;
  draft.subscribe((latest) => {
    if (!latest) return;
    try {
      localStorage.setItem(KEY, JSON.stringify(packed(latest)));
      isFailing = false;
    } catch {
      if (isFailing) return;
      isFailing = true;
      report("This draft will not survive a reload: storage is blocked or full. Download the game file.");
    }
  });
}

/** Storage holds about 5 MB, so a text that repeats the one before it is left out. */
function packed({ text, good, start }: StoredDraft): v.InferInput<typeof THIS_FORMAT> {
  return {
    format: FORMAT,
    text,
    good: good === text ? undefined : good,
    start: start === good ? undefined : start,
  };
}

/** The draft in the browser's storage. Both functions throw with a message for the user. */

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

export function readDraft(): StoredDraft | null {
  let stored: Record<string, unknown> | null;
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    throw new Error("Your draft cannot be read: the browser's storage is blocked or damaged.");
  }
  if (stored === null) return null;
  const { format, text, good = text, start = good } = stored;
  if (typeof format === "number" && format > FORMAT) {
    throw new Error("Your draft was saved by a newer release than this page. An edit here will replace it.");
  }
  if (
    format === FORMAT &&
    typeof text === "string" &&
    typeof good === "string" &&
    typeof start === "string"
  ) {
    return { text, good, start };
  }
  throw new Error("Your draft cannot be read: the browser's storage is damaged.");
}

export function writeDraft({ text, good, start }: StoredDraft): void {
  // Storage holds about 5 MB, so a text that repeats the one before it is left out.
  const distinct = {
    text,
    good: good === text ? undefined : good,
    start: start === good ? undefined : start,
  };
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...distinct }));
  } catch {
    throw new Error(
      "This draft will not survive a reload: storage is blocked or full. Download the game file.",
    );
  }
}

/** A change that may touch many keys. It is one step to undo, and is made only if the maths accepts the result. */
import type { Refusal } from "../../protocol/calls";
import { RefusalError } from "../../protocol/errors";
import { type Path, parseFile, textOf, UnusableEntry } from "../game-file";
import { plainly } from "../schema/words";
import { mend } from "./mends";
import type { Rework, Work } from "./work";

const MOST_MENDS = 16;

export interface Reworked {
  text: string;
  notes: string[];
}

/** Rejects with a `RefusalError` if the game is not valid. */
export type Judge = (game: string) => Promise<unknown>;

/** Throws `UnusableEntry`, in plain words, if no valid game comes of it. `asked` is the place that the user changed. */
export async function reworked(
  text: string,
  strips: string[][],
  rework: Rework,
  asked: Path,
  judge: Judge,
): Promise<Reworked> {
  const work: Work = { file: parseFile(text), strips, notes: [] };
  rework(work);
  let firstFault: string | undefined;
  for (let mends = 0; mends <= MOST_MENDS; mends++) {
    const game = textOf(work.file);
    const refusal = await judge(game).then(() => null, asRefusal);
    if (!refusal) return { text: game, notes: work.notes };
    firstFault ??= plainly(refusal, work.file).words;
    if (!refusal.place || !mend(work, refusal.place, asked)) break;
  }
  throw new UnusableEntry(firstFault);
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof RefusalError) return { message: error.message, place: error.place };
  throw error;
}

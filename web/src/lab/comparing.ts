/** The games that can be compared, and the work of comparing two. Neither touches a draft. */
import { type Signal, signal } from "@preact/signals";
import { catalogue } from "../protocol/catalogue";
import { messageOf } from "../shared/errors";
import type { Tree } from "./calls/prices";
import { titleIn } from "./game-file";
import type { Lab } from "./lab";

export interface Candidate {
  id: string;
  group: "This draft" | "Other drafts" | "Shipped games";
  name: string;
  text: string;
  /** The draft's latest edit is not known to be valid, so this is an earlier one. */
  isBehind?: boolean;
}

/** The first is the draft in hand. */
export function candidatesOf({ drafts }: Lab): [Candidate, ...Candidate[]] {
  const { current, list } = drafts;
  const ofDraft = ({ key, name, text, good }: typeof current, group: Candidate["group"]): Candidate => ({
    id: key,
    group,
    name,
    text: good,
    isBehind: good !== text,
  });
  return [
    ofDraft(current, "This draft"),
    { id: "start", group: "This draft", name: "As it started", text: current.start },
    ...list.filter(({ key }) => key !== current.key).map((draft) => ofDraft(draft, "Other drafts")),
    ...catalogue.games.map(
      ({ id, text }): Candidate => ({
        id: `shipped:${id}`,
        group: "Shipped games",
        name: titleIn(text),
        text,
      }),
    ),
  ];
}

/** The differences in the files come at once, then the figures, and last those of the whole round. */
export class Comparison {
  readonly files: Signal<Tree | null> = signal(null);
  readonly figures: Signal<Tree | null> = signal(null);
  readonly failure: Signal<string | null> = signal(null);
  readonly isWorking = signal(true);

  constructor(
    private readonly lanes: Lab["lanes"],
    private readonly sides: Candidate[],
  ) {}

  /** Until the function that it gives is called. */
  start(): () => void {
    const work = new AbortController();
    this.run(work.signal)
      .catch((error) => {
        this.failure.value = messageOf(error);
      })
      .finally(() => {
        this.isWorking.value = false;
      });
    return () => work.abort();
  }

  private async run(signal: AbortSignal): Promise<void> {
    const { quick, slow } = this.lanes;
    for (const { name, text } of this.sides) {
      await quick.call("describe", { game: text }, { signal }).catch((error) => {
        throw new Error(`“${name}” cannot be compared. ${messageOf(error)}`);
      });
    }
    const compared = { games: this.sides.map(({ text }) => text), names: this.sides.map(({ name }) => name) };
    this.files.value = await quick.call("compare_files", compared, { signal });
    for (const brief of [true, false]) {
      const { tables, has_round } = await slow.call("compare_figures", { ...compared, brief }, { signal });
      this.figures.value = tables;
      if (has_round) return;
    }
  }
}

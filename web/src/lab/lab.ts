/** The lab's parts, put together. The page reads their signals and calls their methods. */
import { type Signal, signal } from "@preact/signals";
import type { Draft } from "./draft";
import { Drafts } from "./drafts";
import { Jobs } from "./jobs";
import { Lanes } from "./lanes";
import { LiveGame } from "./live-game";
import { Notices } from "./notices";
import { Pricing } from "./pricing";

export interface Lab {
  notices: Notices;
  lanes: Lanes;
  drafts: Drafts;
  /** The one in hand. */
  draft: Draft;
  pricing: Pricing;
  jobs: Jobs;
  live: LiveGame;
  /** The bonus whose reels are on show. A spreadsheet's strips go to it, or else to the base game. */
  bonusOnShow: Signal<string | null>;
}

export function startLab(): Lab {
  const [notices, lanes, drafts] = [new Notices(), new Lanes(), new Drafts()];
  const { draft } = drafts;
  draft.version.subscribe(() => notices.outdate());
  const pricing = new Pricing(draft, lanes, notices);
  const jobs = new Jobs(draft, pricing, lanes.slow, notices);
  const live = new LiveGame(drafts, pricing, notices);
  return { notices, lanes, drafts, draft, pricing, jobs, live, bonusOnShow: signal(null) };
}

/** After a failure of the maths. */
export function restartMaths({ lanes, pricing, jobs }: Lab): void {
  jobs.cancel();
  lanes.restart();
  pricing.refresh();
}

/** Runs something that the user asked of the game. With a fault in the draft, it asks before using an older one. */
export function actOnGame({ notices, pricing }: Lab, task: () => Promise<void>): Promise<void> {
  return notices.attempt(async () => {
    await pricing.goodGame();
    if (!pricing.fault.value) return task();
    const action = { label: "Use the last good game", run: () => notices.attempt(task) };
    notices.show({ text: "The draft has a fault. Mend it first.", isError: true, action });
  });
}

/** The lab's parts, put together. The page reads their signals and calls their methods. */
import { computed } from "@preact/signals";
import { catalogue } from "../protocol/catalogue";
import { Draft } from "./draft";
import { keepStored, readDraft, type StoredDraft } from "./draft-store";
import { Jobs } from "./jobs";
import { Lanes } from "./lanes";
import { Notices } from "./notices";
import { Pricing } from "./pricing";

export interface Lab {
  notices: Notices;
  lanes: Lanes;
  draft: Draft;
  pricing: Pricing;
  jobs: Jobs;
}

/** Starts on the stored draft, or else on the site's first game. */
export function startLab(): Lab {
  const [notices, lanes] = [new Notices(), new Lanes()];
  const { text, good, start } = storedDraft(notices) ?? firstDraft();
  const draft = new Draft(text, start);
  const pricing = new Pricing(draft, lanes, notices, good);
  const jobs = new Jobs(draft, pricing, lanes.slow, notices);
  // A tab that is only looked at must not replace what another has stored.
  const toStore = computed(() =>
    draft.isTouched.value ? { ...draft.version.value, good: pricing.goodText.value } : null,
  );
  keepStored(toStore, (message) => notices.show({ text: message, isError: true }));
  return { notices, lanes, draft, pricing, jobs };
}

/** After a failure of the maths. */
export function restartMaths({ lanes, pricing, jobs }: Lab): void {
  jobs.cancel();
  lanes.restart();
  pricing.refresh();
}

function storedDraft(notices: Notices): StoredDraft | null {
  try {
    return readDraft();
  } catch (error) {
    notices.showError(error);
    return null;
  }
}

function firstDraft(): StoredDraft {
  const text = catalogue.games[0]?.text ?? "";
  return { text, good: text, start: text };
}

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { EditPane } from "./editors/edit-pane";
import type { Lab } from "./lab";
import { LabContext } from "./view/lab-context";
import { PlayOrEdit } from "./view/live-panel";
import { PriceBar } from "./view/price-bar";
import { ResultsPane } from "./view/results";
import { Toasts } from "./view/toasts";
import { Toolbar } from "./view/toolbar";

export function Page({ lab }: { lab: Lab }): JSX.Element {
  const reels = useComputed(() => lab.pricing.view.value?.rows.length ?? 0);
  return (
    <LabContext.Provider value={lab}>
      <Toolbar />
      <main class={lab.live.isShown.value ? "playing" : undefined} style={{ "--reels": reels.value }}>
        <PriceBar />
        <PlayOrEdit />
        <EditPane />
        <ResultsPane />
      </main>
      <Toasts />
    </LabContext.Provider>
  );
}

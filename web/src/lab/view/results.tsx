/** The game in play, the PAR sheet's charts and tables, and the simulation. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Tree } from "../calls/prices";
import { CHARTS_TAB, PLAY_TAB } from "../live-game";
import { useLab } from "./lab-context";
import { LivePanel } from "./live-panel";
import { Pane } from "./pane";
import { Report } from "./report";
import { Simulator } from "./simulator";

const EMPTY_CHART: Tree = ["figure", { class: "card chart placeholder" }];
const PLACEHOLDER: Tree = ["div", { class: "cards" }, EMPTY_CHART, EMPTY_CHART, EMPTY_CHART, EMPTY_CHART];

export function ResultsPane(): JSX.Element {
  const { tab } = useLab().live;
  // Long strips make long tables, which are built only while they are on show.
  const panels = {
    [PLAY_TAB]: <LivePanel />,
    [CHARTS_TAB]: tab.value === CHARTS_TAB && <SheetPart part="overview" />,
    "Whole round": tab.value === "Whole round" && <WholeRound />,
    "PAR sheet": tab.value === "PAR sheet" && <SheetPart part="tables" />,
    Simulation: <Simulator />,
  };
  return <Pane label="Results" panels={panels} shown={tab} />;
}

function WholeRound(): JSX.Element {
  const { pricing } = useLab();
  useLayoutEffect(() => pricing.wantRound(), [pricing]);
  return <SheetPart part="round" />;
}

function SheetPart({ part }: { part: "overview" | "round" | "tables" }): JSX.Element {
  const { sheet, isSheetStale } = useLab().pricing;
  return (
    <div aria-busy={isSheetStale.value || !sheet.value?.[part]}>
      <Report tree={sheet.value?.[part] ?? PLACEHOLDER} />
    </div>
  );
}

/** The pane in which the game is edited: tabs of forms, the JSON, and what is wrong with the draft. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import type { Refusal } from "../../protocol/calls";
import { Reworker } from "../changes/reworker";
import { type Desk, Form, useForm } from "../forms/form";
import { Card } from "../forms/layout";
import { WithPictures } from "../forms/pictures";
import { Section, Settings } from "../forms/settings";
import { child, rootOf } from "../schema/parts";
import { useLab } from "../view/lab-context";
import { Pane } from "../view/pane";
import { BOARD_KEYS, Board } from "./board";
import { BONUSES_KEYS, Bonuses } from "./bonuses";
import { FaultBar, Warnings } from "./findings";
import { JsonEditor } from "./json";
import { PAYTABLE_KEYS, Paytable } from "./paytable";
import { REELS_KEYS, Reels, type ReelsPlace } from "./reels";
import { SYMBOLS_KEYS, Symbols } from "./symbols";
import { THEME_KEYS, Theme } from "./theme";

/** The game's keys that each tab edits. Any other is under Board. */
const TAB_KEYS = {
  Board: BOARD_KEYS,
  Symbols: SYMBOLS_KEYS,
  Paytable: PAYTABLE_KEYS,
  Reels: REELS_KEYS,
  Bonuses: BONUSES_KEYS,
  Theme: THEME_KEYS,
  Target: ["target"],
};

export function EditPane(): JSX.Element {
  const lab = useLab();
  const { draft, pricing } = lab;
  const tab = useSignal("Paytable");
  const visit = useSignal<Refusal | null>(null);
  const reelsPlace = useSignal<ReelsPlace>({ owner: [], page: 0 });
  const symbolPlace = useSignal(0);
  const desk = useMemo((): Desk => {
    const showStrips: Desk["showStrips"] = (owner) => {
      reelsPlace.value = { owner, page: 0 };
      tab.value = "Reels";
    };
    return { reworker: new Reworker(lab), showStrips };
  }, [lab, reelsPlace, tab]);
  const showInJson = useCallback(
    (finding: Refusal): void => {
      tab.value = "JSON";
      visit.value = { ...finding };
    },
    [tab, visit],
  );

  // Only the JSON editor can mend text that the forms cannot show.
  useLayoutEffect(
    () =>
      pricing.fault.subscribe((fault) => {
        if (fault && !draft.version.value.fitsForms.value && tab.value !== "JSON") showInJson(fault);
      }),
    [draft, pricing, tab, showInJson],
  );

  // A form has hundreds of fields, which are kept only while they are on show.
  const form = (name: string, cards: JSX.Element): ComponentChildren =>
    tab.value === name && <Form desk={desk}>{cards}</Form>;
  const panels = {
    Board: form(
      "Board",
      <>
        <Board />
        <OtherSettings />
      </>,
    ),
    Symbols: form("Symbols", <Symbols place={symbolPlace} />),
    Paytable: form("Paytable", <Paytable />),
    Reels: form("Reels", <Reels place={reelsPlace} />),
    Bonuses: form("Bonuses", <Bonuses />),
    Theme: form("Theme", <Theme />),
    Target: form("Target", <Target />),
    JSON: <JsonEditor isShown={tab.value === "JSON"} visit={visit.value} />,
  };
  const show = (finding: Refusal): void => {
    const [key = "", name] = finding.place ?? [];
    const [owner = "Board"] = Object.entries(TAB_KEYS).find(([, keys]) => keys.includes(`${key}`)) ?? [];
    const symbols = pricing.view.value?.symbols ?? [];
    if (key === "symbols")
      symbolPlace.value = Math.max(
        0,
        symbols.findIndex((symbol) => symbol.name === name),
      );
    tab.value = owner;
  };
  const findings = (
    <>
      <Warnings onShow={show} onShowInJson={showInJson} />
      <FaultBar onShow={show} onShowInJson={showInJson} />
    </>
  );
  return (
    <WithPictures>
      <Pane label="Edit" panels={panels} shown={tab} footer={findings} />
    </WithPictures>
  );
}

function Target(): JSX.Element {
  return <Section part={child(rootOf(useForm().file), "target")} />;
}

function OtherSettings(): JSX.Element {
  return (
    <Card title="Other settings">
      <Settings part={rootOf(useForm().file)} except={Object.values(TAB_KEYS).flat()} />
    </Card>
  );
}

/** The pane in which the game is edited: three tabs of forms, the JSON, and what is wrong with the draft. */
import type { GameView } from "../../protocol/game";
import { type Child, h } from "../../shared/dom";
import { icon } from "../../shared/icons";
import { parseFile } from "../game-file";
import type { Lab } from "../lab";
import { patch } from "../view/patch";
import { button, Tabs } from "../view/widgets";
import { bonuses } from "./bonuses";
import { Form } from "./form";
import { JsonEditor } from "./json";
import { paytable } from "./paytable";
import { Pictures } from "./pictures";
import { ReelsEditor } from "./reels";

export function editors(lab: Lab): HTMLElement {
  const [json, pictures, reels] = [new JsonEditor(lab), new Pictures(), new ReelsEditor(draw)];
  const forms = {
    Paytable: paytable,
    Reels: (form: Form, view: GameView) => reels.cards(form, view),
    Bonuses: bonuses,
  } satisfies Record<string, (form: Form, view: GameView) => Child[]>;
  const stack = () => h("div", { class: "stack" });
  const panels = { Paytable: stack(), Reels: stack(), Bonuses: stack(), JSON: json.element };
  const tabs = new Tabs("Edit", panels, draw);

  function draw(): void {
    const { draft, good, view } = lab.state;
    const { shown } = tabs;
    if (shown === "JSON") json.show(lab.state);
    if (shown === "JSON" || !shown) return;
    // Text that the forms cannot show leaves them locked, on the last good game.
    const text = draft.fitsForms ? draft.text : good?.text;
    panels[shown].inert = !draft.fitsForms;
    if (text && view) patch(panels[shown], ...forms[shown](new Form(lab, parseFile(text), pictures), view));
  }

  lab.watch(({ draft, checking }) => [draft, checking], draw);
  lab.watch(
    ({ view }) => [view?.symbols.map(({ name, role }) => name + role).join(), JSON.stringify(view?.theme)],
    ({ view }) => view && pictures.draw(view).then(draw),
  );
  const showInJson = () => {
    tabs.show("JSON");
    json.goToFault();
  };
  // Only the JSON editor can mend text that the forms cannot show.
  lab.watch(
    ({ fault }) => [fault],
    ({ fault, draft }) => fault && !draft.fitsForms && tabs.shown !== "JSON" && showInJson(),
  );
  tabs.element.append(faultBar(lab, showInJson));
  return tabs.element;
}

function faultBar(lab: Lab, showInJson: () => void): HTMLElement {
  const message = h("p", { role: "alert" });
  const revert = button(
    () => lab.state.good && lab.replace(lab.state.good.text),
    {},
    "Back to the last good game",
  );
  const actions = h("div", { class: "controls" }, button(showInJson, {}, "Show in JSON"), revert);
  const bar = h("div", { class: "fault" }, icon("warning"), message, actions);
  lab.watch(
    ({ fault, good }) => [fault?.message, good],
    ({ fault, good }) => {
      [bar.hidden, revert.hidden] = [!fault, !good];
      message.textContent = fault?.message ?? "";
    },
  );
  return bar;
}

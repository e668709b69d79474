import type { Player } from "../../player/player";
import { h } from "../../shared/dom";
import { field } from "../widgets";
import { closeDialog, openDialog } from "./dialog";

const COUNTS = [10, 25, 50, 100, 500];

export function openAutoplay({ autoplay, formats }: Player): void {
  const counts = COUNTS.map((count, index) =>
    h("input", { type: "radio", name: "count", value: count, checked: index === 0 }),
  );
  const step = 1 / formats.unit;
  const amount = () => h("input", { type: "number", min: step, step, placeholder: "No limit" });
  const limit = (input: HTMLInputElement) =>
    input.value ? Math.round(input.valueAsNumber * formats.unit) : null;
  const [loss, win] = [amount(), amount()];
  const onBonus = h("input", { type: "checkbox", class: "switch" });

  const start = (event: Event) => {
    event.preventDefault();
    closeDialog();
    autoplay.start({
      count: Number(counts.find((count) => count.checked)?.value),
      stopOnBonus: onBonus.checked,
      lossLimit: limit(loss),
      winLimit: limit(win),
    });
  };

  const chips = counts.map((count) => h("label", { class: "chip" }, count, count.value));
  const form = h(
    "form",
    { class: "stack", onsubmit: start },
    h("fieldset", {}, h("legend", {}, "Rounds"), h("div", { class: "chips" }, ...chips)),
    h(
      "div",
      { class: "fields" },
      field(`Loss limit (${formats.currency})`, loss),
      field(`Single win limit (${formats.currency})`, win),
    ),
    h("label", { class: "toggle" }, "Stop after a bonus", onBonus),
    h("button", { class: "pill primary large" }, "Start autoplay"),
  );
  openDialog("Autoplay", "narrow", form);
}

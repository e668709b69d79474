/** The settings of each bonus, and of each step that changes the board. */
import type { BonusKind } from "../../protocol/record";
import { type Child, h } from "../../shared/dom";
import { type Bonus, PAY_MODES, type Path, type Step, setAt } from "../game-file";
import { coinTable } from "./coins";
import { card, type Form, fields, grid, labelled, share } from "./form";

type Settings = (form: Form, path: Path, bonus: Bonus) => Child[];

const KINDS: Record<BonusKind, { title: string; settings: Settings }> = {
  hold_and_win: { title: "Hold and win", settings: holdAndWin },
  free_spins: { title: "Free spins", settings: freeSpins },
  pick: { title: "Pick a prize", settings: pick },
  walking_wilds: { title: "Walking wilds", settings: walkingWilds },
};

const RETRIGGERS: [string, string][] = [
  ["trigger", "On the trigger"],
  ["any_win", "On any win"],
  ["none", "Never"],
];

export function bonuses(form: Form): HTMLElement[] {
  const cards = Object.entries(form.file.bonuses ?? {}).map(([name, bonus]) => {
    const { title, settings } = KINDS[bonus.kind];
    return card(
      `${title} (${name})`,
      "Prizes are in total bets.",
      ...settings(form, ["bonuses", name], bonus),
    );
  });
  if (!cards.length) cards.push(card("No bonus", "This game has none. Add one on the JSON tab."));
  return [...cards, ...(form.file.steps ?? []).map((step, index) => stepCard(form, step, index))];
}

function trigger(form: Form, path: Path, bonus: Bonus): HTMLElement[] {
  const at = (key: string) => [...path, "trigger", key];
  if (bonus.trigger.symbol === undefined)
    return [labelled(form.number("Trigger chance", at("chance"), { max: 1 }))];
  const symbols = form.symbols.map((name): [string, string] => [name, name]);
  return [
    form.choice("Trigger symbol", at("symbol"), symbols),
    form.number("Trigger count", at("count")),
  ].map(labelled);
}

function holdAndWin(form: Form, path: Path, bonus: Bonus): Child[] {
  return [
    fields(
      ...trigger(form, path, bonus),
      labelled(form.number("Respins", [...path, "respins"], { unset: "3" })),
      labelled(form.number("Full-grid prize", [...path, "full_grid_prize"], { unset: "0" })),
    ),
    form.toggle("A new coin restores the respins", [...path, "reset_respins"], true),
    ...coinTable(form, path, bonus),
    form.weights("Respun cell", [...path, "symbol_weights"]),
  ];
}

function freeSpins(form: Form, path: Path, bonus: Bonus): Child[] {
  const spins =
    typeof bonus.spins === "object"
      ? Object.keys(bonus.spins).map((count) => form.number(`Spins for ${count}`, [...path, "spins", count]))
      : [form.number("Spins", [...path, "spins"])];
  const modes = PAY_MODES.map((mode): [string, string] => [mode, mode]);
  const settings = [
    ...spins,
    form.number("Multiplier", [...path, "multiplier"], { unset: "1" }),
    form.choice("Retrigger", [...path, "retrigger"], RETRIGGERS, "trigger"),
    form.choice("Pay mode", [...path, "pay_mode"], [["", "As the paytable"], ...modes]),
  ];
  return [
    fields(...trigger(form, path, bonus), ...settings.map(labelled)),
    form.toggle("Expanded wilds stick", [...path, "sticky_wilds"], false),
    ...closingPrizes(form, [...path, "end_prize"], bonus.end_prize ?? []),
  ];
}

function closingPrizes(form: Form, path: Path, prizes: NonNullable<Bonus["end_prize"]>): Child[] {
  const weights = prizes.map(({ weight }) => weight);
  const rows = prizes.map(({ weight }, index) => [
    form.number(`Closing prize ${index + 1}`, [...path, index, "prize"]),
    form.number(`Closing prize ${index + 1} weight`, [...path, index, "weight"]),
    share(weight, weights),
    form.remover(`Remove closing prize ${index + 1}`, (file) => setAt(file, [...path, index], undefined)),
  ]);
  return [
    rows.length > 0 && grid("Closing prizes", ["Closing prize", "Weight", "Chance", ""], rows),
    form.adder("Add a closing prize", (file) => setAt(file, path, [...prizes, { prize: 1, weight: 1 }])),
  ];
}

function pick(form: Form, path: Path, bonus: Bonus): Child[] {
  const prizes = bonus.prizes ?? [];
  const at = (box: number) => [...path, "prizes", box];
  const boxes = prizes.map((_, box) =>
    h(
      "div",
      { class: "removable" },
      labelled(form.number(`Box ${box + 1}`, at(box))),
      form.remover(`Remove box ${box + 1}`, (file) => setAt(file, at(box), undefined)),
    ),
  );
  return [
    fields(...trigger(form, path, bonus), labelled(form.number("Picks", [...path, "picks"]))),
    fields(...boxes),
    form.adder("Add a box", (file) => setAt(file, at(prizes.length), prizes.at(-1) ?? 1)),
  ];
}

function walkingWilds(form: Form, path: Path, bonus: Bonus): Child[] {
  const step = form.number("Step, in reels", [...path, "step"], { unset: "-1", min: -9 });
  return [fields(...trigger(form, path, bonus), labelled(step))];
}

function stepCard(form: Form, step: Step, index: number): HTMLElement {
  const effects = {
    reveal: `${step.symbol} tiles are revealed.`,
    transform: `${step.from} becomes ${step.to}.`,
    upgrade: `Symbols climb one rung: ${step.ladder?.join(" → ")}.`,
  };
  return card(
    `Step ${index + 1}: ${step.kind}`,
    effects[step.kind],
    fields(labelled(form.number("Chance, 0 to 1", ["steps", index, "chance"], { unset: "1", max: 1 }))),
    step.weights && form.weights("Revealed as", ["steps", index, "weights"]),
  );
}

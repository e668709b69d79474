/** The paytable, and the game's name. */
import type { GameView } from "../../protocol/game";
import { type GameFile, PAY_MODES, setAt, valueAt } from "../game-file";
import { card, type Form, fields, grid, labelled } from "./form";

const NOTE =
  "Line and ways pays are in credits, the others in total bets. A blank pays as the count before it.";

export function paytable(form: Form, view: GameView): HTMLElement[] {
  const { pays } = form.file;
  const reels = view.rows.length;
  const usual = Array.from({ length: reels - 1 }, (_, index) => index + 2);
  const given = pays.flatMap(({ pay }) => Object.keys(pay).map(Number));
  const counts = [...new Set([...usual, ...given])].sort((a, b) => a - b);
  const modes = PAY_MODES.map((mode): [string, string] => [mode, mode]);
  const rows = pays.map(({ symbol }, index) => [
    form.symbol(symbol),
    form.choice(`${symbol} pay mode`, ["pays", index, "mode"], modes),
    ...counts.map((count) =>
      form.number(`${symbol} pay for ${count}`, ["pays", index, "pay", String(count)], { unset: "–" }),
    ),
    form.remover(`Remove the pay for ${symbol}`, (file) => setAt(file, ["pays", index], undefined)),
  ]);
  const table = grid("Paytable", ["Symbol", "Mode", ...counts.map((count) => `× ${count}`), ""], rows);
  return [card("Paytable", NOTE, table, newEntry(form, reels)), naming(form)];
}

function newEntry(form: Form, reels: number): HTMLElement | null {
  const { pays } = form.file;
  const unpaid = form.symbols.filter((name) => pays.every(({ symbol }) => symbol !== name));
  const add = (file: GameFile, symbol: string) =>
    file.pays.push({ symbol, mode: pays[0]?.mode ?? "scatter", pay: { [reels]: 1 } });
  const choices: [string, string][] = [
    ["", "Choose a symbol"],
    ...unpaid.map((name): [string, string] => [name, name]),
  ];
  return unpaid.length ? fields(labelled(form.select("Add a pay", [], choices, "", add))) : null;
}

function naming(form: Form): HTMLElement {
  const path = valueAt(form.file, ["theme", "title"]) === undefined ? ["name"] : ["theme", "title"];
  const name = form.text("Name", path, String(valueAt(form.file, path)), (file, text) =>
    setAt(file, path, text),
  );
  return card("Game", "Paylines, rows, symbol properties and the theme are on the JSON tab.", labelled(name));
}

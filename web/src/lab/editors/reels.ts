/** Symbol counts and strips, for the base game or a bonus with reels of its own. */
import type { GameView } from "../../protocol/game";
import { type Child, h } from "../../shared/dom";
import { type GameFile, type Path, setAt, valueAt } from "../game-file";
import { button } from "../view/widgets";
import { card, type Form, grid } from "./form";
import { withCount } from "./strip-edits";

const MOST_STOPS = 2000;
/** Each stop lists every symbol, so a page holds fewer stops when there are many. */
const MOST_OPTIONS_A_PAGE = 4000;

export class ReelsEditor {
  /** The bonus whose strips are on show; null for the base game's. */
  private bonus: string | null = null;
  private page = 0;

  constructor(private readonly redraw: () => void) {}

  cards(form: Form, view: GameView): Child[] {
    const owners = Object.entries(form.file.bonuses ?? {}).flatMap(([name, { reels }]) =>
      reels ? [name] : [],
    );
    if (!owners.includes(this.bonus ?? "")) this.bonus = null;
    const path = this.bonus === null ? ["reels"] : ["bonuses", this.bonus, "reels"];
    // With `reel_counts` the file has no strips, and the maths lays them out.
    const strips = (valueAt(form.file, path) as string[][] | undefined) ?? view.reels;
    const reels = { path, strips, names: strips.map((_, reel) => `Reel ${reel + 1}`) };
    return [owners.length > 0 && this.chooser(owners), counts(form, reels), this.strips(form, reels)];
  }

  private chooser(owners: string[]): HTMLElement {
    const choice = (bonus: string | null) => {
      const choose = () => {
        this.bonus = bonus;
        this.redraw();
      };
      return button(
        choose,
        { "aria-pressed": String(bonus === this.bonus) },
        bonus ? `Bonus: ${bonus}` : "Base game",
      );
    };
    return h("div", { class: "controls" }, ...[null, ...owners].map(choice));
  }

  private strips(form: Form, reels: Reels): HTMLElement {
    const longest = Math.max(...reels.strips.map((strip) => strip.length));
    const pageSize = Math.ceil(
      MOST_OPTIONS_A_PAGE / (reels.strips.length * Math.max(10, form.symbols.length)),
    );
    const pages = Math.ceil(longest / pageSize);
    this.page = Math.max(0, Math.min(this.page, pages - 1));
    const first = this.page * pageSize;
    const rows = Array.from({ length: Math.min(pageSize, longest - first) }, (_, index) => [
      String(first + index),
      ...reels.strips.map((_, reel) => stopCell(form, reels, reel, first + index)),
    ]);
    const turner = (label: string, page: number) => {
      const turn = () => {
        this.page = page;
        this.redraw();
      };
      return button(turn, { disabled: page < 0 || page >= pages }, label);
    };
    const place = h("span", { class: "note" }, `Page ${this.page + 1} of ${pages}`);
    const pager = h(
      "div",
      { class: "controls" },
      turner("Earlier stops", this.page - 1),
      turner("Later stops", this.page + 1),
      place,
    );
    const note = "Choose a stop to change it, or drop a CSV or XLSX of strips anywhere on the page.";
    return card("Strips", note, pages > 1 && pager, grid("Strips", ["Stop", ...reels.names], rows, "strips"));
  }
}

interface Reels {
  path: Path;
  strips: string[][];
  names: string[];
}

function weightsOf(file: GameFile, { path }: Reels): number[][] | undefined {
  return path.length === 1 ? file.reel_weights : undefined;
}

function counts(form: Form, reels: Reels): HTMLElement {
  const isLaidOut = valueAt(form.file, reels.path) === undefined;
  const field = isLaidOut ? laidOutCount : stripCount;
  const rows: Child[][] = form.symbols.map((symbol) => [
    form.symbol(symbol),
    ...reels.strips.map((_, reel) => field(form, `${symbol} count on reel ${reel + 1}`, symbol, reel, reels)),
  ]);
  rows.push(["Stops", ...reels.strips.map((strip) => String(strip.length))]);
  const note = isLaidOut
    ? "The strips are laid out from these counts."
    : "A new stop goes in the symbol's widest gap. Stacks are the last stops to be removed.";
  return card("Symbol counts", note, grid("Symbol counts", ["Symbol", ...reels.names], rows, "totalled"));
}

function laidOutCount(
  form: Form,
  label: string,
  symbol: string,
  reel: number,
  { strips }: Reels,
): HTMLElement {
  const isByReel = Array.isArray(form.file.reel_counts);
  const path = ["reel_counts", ...(isByReel ? [reel, symbol] : [symbol, reel])];
  const write = (file: GameFile, count: number) => {
    if (!valueAt(file, path.slice(0, -1)))
      setAt(
        file,
        path.slice(0, -1),
        strips.map(() => 0),
      );
    setAt(file, path, count);
  };
  return form.number(label, path, { value: Number(valueAt(form.file, path) ?? 0), write, max: MOST_STOPS });
}

function stripCount(form: Form, label: string, symbol: string, reel: number, reels: Reels): HTMLElement {
  const path = [...reels.path, reel];
  const write = (file: GameFile, count: number) => {
    const weights = weightsOf(file, reels);
    const stops = (valueAt(file, path) as string[]).map((name, at) => ({
      symbol: name,
      weight: weights?.[reel]?.[at] ?? 1,
    }));
    // One past the limit is enough for the maths to refuse it.
    const strip = withCount(stops, symbol, Math.max(0, Math.min(Math.round(count), MOST_STOPS + 1)));
    setAt(
      file,
      path,
      strip.map((stop) => stop.symbol),
    );
    if (weights) weights[reel] = strip.map((stop) => stop.weight);
  };
  const value = reels.strips[reel]?.filter((name) => name === symbol).length;
  return form.number(label, path, { value, write, max: MOST_STOPS });
}

function stopCell(form: Form, reels: Reels, reel: number, stop: number): Child {
  const symbol = reels.strips[reel]?.[stop];
  if (symbol === undefined) return null;
  const [label, path] = [`Reel ${reel + 1}, stop ${stop}`, [...reels.path, reel, stop]];
  const write = (file: GameFile, chosen: string) => {
    if (!valueAt(file, reels.path)) {
      file.reels = structuredClone(reels.strips);
      delete file.reel_counts;
    }
    setAt(file, path, chosen);
  };
  const choices = form.symbols.map((name): [string, string] => [name, name]);
  const weight = weightsOf(form.file, reels) && form.number(`${label}: weight`, ["reel_weights", reel, stop]);
  return h(
    "div",
    { class: "stop" },
    form.pictures.of(symbol),
    form.select(label, path, choices, symbol, write),
    weight,
  );
}

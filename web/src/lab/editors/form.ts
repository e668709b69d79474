/** Fields that show a place in the game file, and edit it as they are typed in. */
import { type Child, h } from "../../shared/dom";
import { icon } from "../../shared/icons";
import { type Change, type GameFile, type Path, setAt, valueAt } from "../game-file";
import type { Lab } from "../lab";
import { button, percent } from "../view/widgets";
import type { Pictures } from "./pictures";

interface NumberOptions {
  /** What a missing value means. With it, emptying the field removes the value. */
  unset?: string;
  /** For a number that is not simply at its path. */
  value?: number;
  write?: (file: GameFile, value: number) => void;
  max?: number;
  min?: number;
}

export class Form {
  constructor(
    private readonly lab: Lab,
    readonly file: GameFile,
    readonly pictures: Pictures,
  ) {}

  get symbols(): string[] {
    return Object.keys(this.file.symbols);
  }

  number(label: string, path: Path, options: NumberOptions = {}): HTMLInputElement {
    const { unset, max, min = 0, value = valueAt(this.file, path) as number | undefined } = options;
    const { write = (file, typed) => setAt(file, path, typed) } = options;
    const attributes = { type: "number", step: "any", min, max, value, placeholder: unset };
    return this.typed(h("input", { ...attributes, ...this.naming(label, path) }), (input) => {
      const typed = input.valueAsNumber;
      if (Number.isFinite(typed)) return (file) => write(file, typed);
      return unset !== undefined && !input.validity.badInput ? (file) => setAt(file, path, undefined) : null;
    });
  }

  text(
    label: string,
    path: Path,
    value: string,
    write: (file: GameFile, text: string) => void,
  ): HTMLInputElement {
    const input = h("input", { type: "text", value, autocomplete: "off", ...this.naming(label, path) });
    return this.typed(
      input,
      ({ value: text }) =>
        (file) =>
          write(file, text.trim()),
    );
  }

  /** `choices` pairs each value with its words. The value "" removes the setting. */
  choice(label: string, path: Path, choices: [string, string][], unset = ""): HTMLSelectElement {
    const value = String(valueAt(this.file, path) ?? unset);
    return this.select(label, path, choices, value, (file, chosen) => setAt(file, path, chosen || undefined));
  }

  select(
    label: string,
    path: Path,
    choices: [string, string][],
    current: string,
    write: (file: GameFile, chosen: string) => void,
  ): HTMLSelectElement {
    const options = choices.map(([value, words]) =>
      h("option", { value, selected: value === current }, words),
    );
    const select = h("select", this.naming(label, path), ...options);
    select.onchange = ({ target }) =>
      this.lab.change((file) => write(file, (target as HTMLSelectElement).value));
    return select;
  }

  toggle(label: string, path: Path, unset: boolean): HTMLElement {
    const checked = Boolean(valueAt(this.file, path) ?? unset);
    const box = h("input", { type: "checkbox", checked, ...this.naming(label, path) });
    box.onchange = () => this.lab.change((file) => setAt(file, path, !checked));
    return h("label", { class: "toggle" }, box, label);
  }

  adder(label: string, change: Change): HTMLButtonElement {
    return button(() => this.lab.change(change), { class: "quiet add" }, icon("plus"), label);
  }

  remover(label: string, change: Change): HTMLButtonElement {
    return button(
      () => this.lab.change(change),
      { class: "quiet", "aria-label": label, title: label },
      icon("close"),
    );
  }

  symbol(name: string): HTMLElement {
    return h("span", { class: "symbol", title: name }, this.pictures.of(name), h("span", {}, name));
  }

  /** Each symbol's weight, with its share of them all. */
  weights(title: string, path: Path): HTMLElement {
    const weights = Object.entries(valueAt(this.file, path) as Record<string, number>);
    const all = weights.map(([, weight]) => weight);
    const rows = weights.map(([name, weight]) => [
      this.symbol(name),
      this.number(`${title}: ${name}`, [...path, name]),
      share(weight, all),
    ]);
    return grid(title, [title, "Weight", "Chance"], rows);
  }

  /** A fault in a list or a table marks all its fields, but one in a whole section would mark too many. */
  private naming(label: string, path: Path): Record<string, string | undefined> {
    const place = this.lab.state.fault?.place ?? [];
    const isAtFault =
      place.length >= Math.max(1, path.length - 1) && place.every((key, at) => key === path[at]);
    return { "aria-label": label, "aria-invalid": isAtFault ? "true" : undefined };
  }

  private typed(
    input: HTMLInputElement,
    changeFor: (input: HTMLInputElement) => Change | null,
  ): HTMLInputElement {
    input.oninput = (event) => {
      const field = event.target as HTMLInputElement;
      const change = changeFor(field);
      if (change) this.lab.change(change, field.getAttribute("aria-label") ?? undefined);
    };
    input.onblur = (event) => {
      const field = event.target as HTMLInputElement;
      field.value = field.defaultValue;
      this.lab.history.close();
    };
    return input;
  }
}

export function share(weight: number, weights: number[]): string {
  const total = weights.reduce((sum, each) => sum + each, 0);
  return total > 0 ? percent(weight / total) : "–";
}

export function card(title: string, note: string, ...children: Child[]): HTMLElement {
  const heading = h("div", {}, h("h3", {}, title), note && h("p", { class: "note" }, note));
  return h("div", { class: "card stack", role: "group", "aria-label": title }, heading, ...children);
}

/** A field under its name. */
export function labelled(field: HTMLElement): HTMLElement {
  return h(
    "label",
    { class: "field" },
    h("span", { class: "note" }, field.getAttribute("aria-label")),
    field,
  );
}

export function fields(...children: Child[]): HTMLElement {
  return h("div", { class: "fields" }, ...children);
}

export function grid(label: string, headers: string[], rows: Child[][], kind = ""): HTMLElement {
  const head = h(
    "tr",
    {},
    ...headers.map((header) => (header ? h("th", { scope: "col" }, header) : h("td"))),
  );
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))));
  const table = h(
    "table",
    { class: `grid ${kind}`, "aria-label": label },
    h("thead", {}, head),
    h("tbody", {}, ...body),
  );
  return h("div", { class: "scrolls" }, table);
}

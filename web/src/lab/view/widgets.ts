/** The lab's buttons, menus and tabs. */
import { type Child, h, svg } from "../../shared/dom";
import type { Tree } from "../calls";

type Attributes = Record<string, string | boolean | undefined>;

const MENU_MARGIN = 8;

export function button(
  onclick: () => unknown,
  attributes: Attributes,
  ...children: Child[]
): HTMLButtonElement {
  return Object.assign(h("button", { type: "button", ...attributes }, ...children), { onclick });
}

/** An icon that only the lab has, drawn like those of the player. */
export function glyph(name: "undo" | "redo" | "open" | "more"): SVGElement {
  const d = {
    undo: "M8.5 5l-4.5 4.5 4.5 4.5M4 9.5h10.5a5 5 0 0 1 0 10h-4",
    redo: "M15.5 5l4.5 4.5-4.5 4.5M20 9.5h-10.5a5 5 0 0 0 0 10h4",
    open: "M3.5 19v-13.5h5.5l2 2.5h7.5v3.5M3.5 19l3-7.5h15l-3 7.5z",
    more: "M7 10l5 5 5-5",
  }[name];
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
}

/** A list that drops from `opener`, and closes when something in it is chosen. */
export function menu(opener: HTMLButtonElement, ...items: Child[]): HTMLElement {
  const list = h("div", { class: "menu", popover: "auto" }, ...items);
  list.onclick = () => list.hidePopover();
  opener.popoverTargetElement = list;
  list.addEventListener("beforetoggle", () => {
    const { left, bottom } = opener.getBoundingClientRect();
    list.style.setProperty("--left", `${left}px`);
    list.style.setProperty("--top", `${bottom + MENU_MARGIN}px`);
  });
  return list;
}

export function menuItem(label: string, detail: string, onclick: () => unknown): HTMLButtonElement {
  return button(onclick, { class: "item" }, h("b", {}, label), detail && h("small", {}, detail));
}

export class Tabs<Name extends string> {
  readonly element: HTMLElement;
  private readonly pages: { name: Name; tab: HTMLButtonElement; panel: HTMLElement }[];

  constructor(
    label: string,
    contents: Record<Name, HTMLElement>,
    private readonly onShow?: (name: Name) => void,
  ) {
    this.pages = (Object.keys(contents) as Name[]).map((name) => ({
      name,
      tab: button(() => this.show(name), { role: "tab" }, name),
      panel: h("div", { role: "tabpanel", "aria-label": name, tabindex: 0 }, contents[name]),
    }));
    const list = h("div", { role: "tablist", "aria-label": label }, ...this.pages.map(({ tab }) => tab));
    list.onkeydown = (event) => this.step({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0);
    this.element = h(
      "section",
      { class: "pane", "aria-label": label },
      list,
      ...this.pages.map(({ panel }) => panel),
    );
    this.mark(this.pages[0]?.name);
  }

  get shown(): Name | undefined {
    return this.pages.find(({ panel }) => !panel.hidden)?.name;
  }

  show(name: Name): void {
    this.mark(name);
    this.onShow?.(name);
  }

  private mark(shown: Name | undefined): void {
    for (const { name, tab, panel } of this.pages) {
      panel.hidden = name !== shown;
      tab.setAttribute("aria-selected", String(name === shown));
      tab.tabIndex = name === shown ? 0 : -1;
    }
  }

  private step(by: number): void {
    const index = this.pages.findIndex(({ name }) => name === this.shown);
    const next = by ? this.pages.at((index + by) % this.pages.length) : undefined;
    next?.tab.click();
    next?.tab.focus();
  }
}

export function built([tag, attributes, ...children]: Tree, inSvg = false): Element {
  const isSvg = inSvg || tag === "svg";
  const parts = children.map((child) => (typeof child === "string" ? child : built(child, isSvg)));
  return isSvg
    ? svg(tag as keyof SVGElementTagNameMap, attributes, ...parts)
    : h(tag as keyof HTMLElementTagNameMap, attributes, ...parts);
}

export function percent(fraction: number, places = 2): string {
  return `${(fraction * 100).toFixed(places)}%`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

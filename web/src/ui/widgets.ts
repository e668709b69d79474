/** Buttons and fields that the controls and the dialogs share. */
import { type Child, h } from "../shared/dom";
import { type IconName, icon } from "../shared/icons";

type Action = () => unknown;

export function button(className: string, onclick: Action, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", class: className, onclick: () => onclick() }, ...children);
}

export function iconButton(className: string, name: IconName, label: string, onclick: Action) {
  const made = button(className, onclick, icon(name));
  made.ariaLabel = made.title = label;
  return made;
}

/** A large choice in a grid. Its button or link is stretched over it, and the hint describes that. */
export function tile(picture: IconName, control: HTMLElement, hint: string): HTMLElement {
  control.classList.add("stretched");
  control.setAttribute("aria-description", hint);
  return h(
    "div",
    { class: "tile" },
    h("span", { class: "tile-picture" }, icon(picture)),
    h("span", { class: "tile-text" }, control, h("small", {}, hint)),
  );
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function figures(entries: [label: string, value: Child][]): HTMLElement {
  const items = entries.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section", {}, h("h3", {}, title), ...children);
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Redrawing in place, so that the field being typed in keeps its focus and its caret. */
import type { Child } from "../../shared/dom";

const HANDLERS = ["onclick", "oninput", "onchange", "onblur"] as const;

/** Listeners must be set as `onclick` and the like, since only those can be carried over. */
export function patch(host: Element, ...children: Child[]): void {
  const wanted = children.flatMap((child) =>
    child ? [typeof child === "string" ? new Text(child) : child] : [],
  );
  const present = [...host.childNodes];
  for (const [index, fresh] of wanted.entries()) {
    const old = present[index];
    if (!old) host.append(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement && isSame(old, fresh))
      update(old, fresh);
    else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  for (const extra of present.slice(wanted.length)) extra.remove();
}

function isSame(old: HTMLElement, fresh: HTMLElement): boolean {
  return old.tagName === fresh.tagName && old.getAttribute("aria-label") === fresh.getAttribute("aria-label");
}

function update(old: HTMLElement, fresh: HTMLElement): void {
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  const hasNewValue = old.getAttribute("value") !== fresh.getAttribute("value");
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const handler of HANDLERS) Object.assign(old, { [handler]: fresh[handler] });
  patch(old, ...fresh.childNodes);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (hasNewValue && !reads(old, fresh.value)) old.value = fresh.value;
  }
}

/** What is half typed, such as "1.0" or a trailing space, stays while it means the same. */
function reads(input: HTMLInputElement, value: string): boolean {
  if (input.type !== "number") return input.value.trim() === value;
  return input.value === value || input.valueAsNumber === Number.parseFloat(value);
}

/** Short messages over the game, or over the dialog that is open. */
import type { Notice } from "../player/player";
import { h } from "../shared/dom";
import { icon } from "../shared/icons";
import { button, iconButton } from "./widgets";

const LIFETIME_MS = { news: 6000, problem: 30_000 };
const MAX_NOTICES = 8;
const MAX_LENGTH = 400;

let tray: HTMLElement | undefined;

/** A modal dialog hides all else from the keyboard and from screen readers, so the tray moves into it. */
export function placeNotices(): HTMLElement {
  tray ??= h("div", { class: "notices" });
  const parent = document.querySelector("dialog[open]") ?? document.querySelector("main");
  if (tray.parentElement !== parent) parent?.append(tray);
  return tray;
}

export function notify({ text, tone, action }: Notice): void {
  const dismiss = () => notice.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const words = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
  const notice: HTMLElement = h(
    "div",
    { class: `notice ${tone}` },
    icon(tone === "problem" ? "warning" : "tick"),
    h("p", { role: "alert" }, words),
    action && button("pill primary", act, action.label),
    iconButton("plain", "close", "Dismiss", dismiss),
  );
  const notices = placeNotices();
  const others = [...notices.children].filter((other) => other.textContent !== notice.textContent);
  notices.replaceChildren(...others.slice(1 - MAX_NOTICES), notice);
  setTimeout(dismiss, LIFETIME_MS[tone]);
}

/** The lab's page in a DOM, and a user's hands on it. */

import { cleanup, fireEvent, render } from "@testing-library/preact";
import { createElement } from "preact";
import { afterEach, expect } from "vitest";
import { goodFile, rtpOf, settle } from "./lab";

// These come after the stand-ins.
const { startLab } = await import("../src/lab/lab");
const { Page } = await import("../src/lab/page");

/** The one that `open` last started. */
export let lab = null;

afterEach(cleanup);

// Queries by role are many times slower than these on a page of this size.
export const all = (selector) => [...document.querySelectorAll(selector)];
export const field = (label) => all("[aria-label]").find((each) => each.getAttribute("aria-label") === label);
export const textOf = (selector) => document.querySelector(selector).textContent;
export const shownRtp = () => textOf("[data-figure=rtp]");
export const rtpText = (game) => `${(rtpOf(game) * 100).toFixed(4)}%`;

export function press(...names) {
  const isNamed = (name) => (button) => (button.getAttribute("aria-label") ?? button.textContent) === name;
  for (const name of names) fireEvent.click(all("button").find(isNamed(name)));
}

export function type(label, ...texts) {
  field(label).focus();
  for (const value of texts) fireEvent.input(field(label), { target: { value } });
}

/** Types over a field, a key at a time, and leaves it. */
export function enter(label, typed) {
  const text = String(typed);
  type(label, ...[...text].map((_, at) => text.slice(0, at + 1)));
  field(label).blur();
}

export const choose = (label, value) => fireEvent.change(field(label), { target: { value } });

export async function open(game, tab = "Paytable") {
  lab = startLab();
  lab.drafts.open(JSON.stringify(game));
  await settle();
  render(createElement(Page, { lab }));
  press(tab);
  return game;
}

export async function expectGame(game) {
  await settle();
  expect(goodFile(lab)).toEqual(game);
  expect(shownRtp()).toBe(rtpText(game));
}

/** The bar that follows each edit: the game, its RTP, where that comes from, and tuning. */

import { type Child, h } from "../../shared/dom";
import { poster, titleOf } from "../../skins";
import type { Price } from "../calls";
import { tune } from "../jobs";
import type { Lab } from "../lab";
import type { State } from "../state";
import { patch } from "./patch";
import { button, grouped, percent } from "./widgets";

const POSTER = { width: 264, height: 168 };
const PART_COLOURS = ["#3d56d6", "#14a399", "#e2a013", "#d6487e", "#8657d9", "#e0703a", "#4a9be0"];

export function priceBar(lab: Lab): HTMLElement {
  const rtp = h("div", { class: "rtp", role: "status", "aria-label": "RTP" });
  const split = h("div", { class: "parts" });
  lab.watch(
    ({ price, startPrice, checking, fault, loaded, failure }) => [
      price,
      startPrice,
      checking,
      fault,
      loaded,
      failure,
    ],
    (state) => {
      const start = state.startPrice?.game === state.draft.start ? state.startPrice : null;
      rtp.setAttribute("aria-busy", String(state.checking));
      patch(rtp, ...(state.price ? headline(state.price, start, state) : loading(state)));
      patch(split, ...(state.price ? parts(state.price, start) : []));
    },
  );
  return h("section", { class: "price", "aria-label": "Price" }, identity(lab), rtp, split, tuner(lab));
}

function identity(lab: Lab): HTMLElement {
  const [picture, title, features] = [h("div", { class: "poster" }), h("h2"), h("p", { class: "note" })];
  lab.watch(
    ({ view }) => [view && titleOf(view), view?.features.join(), JSON.stringify(view?.theme)],
    async ({ view }) => {
      if (!view) return;
      title.textContent = titleOf(view);
      features.textContent = view.features.join(" · ");
      document.title = `${titleOf(view)} · Maths lab`;
      const canvas = await poster(view, POSTER.width, POSTER.height);
      if (title.textContent === titleOf(view)) picture.replaceChildren(canvas);
    },
  );
  return h("div", { class: "identity" }, picture, h("div", {}, title, features));
}

function loading({ loaded, failure, checking }: State): Child[] {
  if (failure || !checking) return [h("span", { class: "note" }, "RTP"), h("strong", {}, "–")];
  const label = loaded < 1 ? "Loading the maths" : "Pricing";
  return [h("span", { class: "note" }, label), h("progress", { value: loaded, "aria-label": label })];
}

function headline({ rtp, interval }: Price, start: Price | null, { fault }: State): Child[] {
  const basis = interval
    ? `Simulated RTP, 95%: ${percent(interval[0])} to ${percent(interval[1])}`
    : "Exact RTP";
  const change = start && difference(rtp, start.rtp, 4);
  return [
    h("span", { class: "note" }, basis, fault && " of the last good game"),
    h("strong", { "data-figure": "rtp" }, percent(rtp, 4)),
    h("span", { class: "note" }, change, start && (change ? ` from ${percent(start.rtp)}` : "As it started")),
  ];
}

function parts(price: Price, start: Price | null): Child[] {
  const before = (label: string) => start?.parts.find((part) => part.label === label)?.rtp ?? 0;
  const shown = price.parts
    .map((part, index) => ({ ...part, colour: `--colour:${PART_COLOURS[index % PART_COLOURS.length]}` }))
    .filter(({ label, rtp }) => rtp || before(label));
  const segments = shown.map(({ rtp, colour }) => h("i", { style: `${colour};flex-grow:${rtp * 1000}` }));
  const entries = shown.map(({ label, rtp, colour }) =>
    h(
      "li",
      { style: colour },
      h("span", { class: "note", title: label }, label),
      h("b", {}, percent(rtp)),
      start && difference(rtp, before(label), 2),
    ),
  );
  return [h("div", { class: "segments" }, ...segments), h("ul", { "aria-label": "RTP split" }, ...entries)];
}

/** In percentage points; null if it would be written as zero. */
function difference(now: number, before: number, places: number): HTMLElement | null {
  const points = (Math.abs(now - before) * 100).toFixed(places);
  if (Number(points) === 0) return null;
  const [kind, sign] = now > before ? ["up", "+"] : ["down", "−"];
  return h(
    "span",
    { class: `change ${kind}`, title: "Percentage points from the starting game" },
    sign + points,
  );
}

function tuner(lab: Lab): HTMLElement {
  const limits = { min: 0.01, max: 1000, step: "any", required: true };
  const target = h("input", { type: "number", value: 96, "aria-label": "Target RTP", ...limits });
  const form = h(
    "form",
    {},
    h("label", { class: "unit" }, target, "%"),
    h("button", { class: "primary" }, "Tune to RTP"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    // Dividing by 100 would turn 94.35 into 0.9434999999999999.
    lab.attempt(() => tune(lab, Number((target.valueAsNumber / 100).toPrecision(12))));
  };
  const cancel = button(() => lab.state.tuning?.cancel(), {}, "Cancel tuning");
  const running = h("div", {}, h("progress", { "aria-label": "Tuning" }), cancel);
  const note = h("p", { class: "note" });
  lab.watch(
    ({ tuning }) => [tuning],
    ({ tuning }) => {
      [form.hidden, running.hidden] = [Boolean(tuning), !tuning];
      const news = tuning?.news;
      const waiting = tuning ? "Starting…" : "Changes the strips, not the pays";
      note.textContent = news ? `${grouped(news.tried)} tried, best ${percent(news.rtp, 3)}` : waiting;
    },
  );
  return h("div", { class: "tuner" }, form, running, note);
}

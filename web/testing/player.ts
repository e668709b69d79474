/** The whole player, on a fake clock, with a fake stage, worker and storage, and the real maths. */

import { setImmediate } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { afterEach, beforeEach, expect, onTestFinished, vi } from "vitest";
import { FakeStage } from "./fake-stage";
import { callMaths, gameText } from "./maths";
import { fakeWorkers } from "./worker";

// Art needs a real canvas.
vi.mock("../src/skins", async () => ({
  SCENE_NAMES: (await import("../src/skins/art/worlds/palettes")).SCENE_NAMES,
  titleOf: ({ theme, name }) => theme.title ?? name,
  symbolLabel: ({ theme }, name) => theme.symbols?.[name]?.label ?? name,
  palette: ({ theme }) => ({
    background: "#000000",
    primary: "#000000",
    accent: "#000000",
    ...theme.colours,
  }),
  poster: () => new Promise(() => {}),
  filePicture: () => new Promise(() => {}),
  unreadableIn: async ({ matches }) =>
    Object.values(matches)
      .flat()
      .filter((path) => /broken/.test(path)),
  symbolPicture: () => new Promise(() => {}),
}));

// These come after the stand-ins.
const { Player } = await import("../src/player/player");
const { createSlot } = await import("../src/player/slot");

export const OPENING_BALANCE = 100_000;
export const SITE_URL = "https://example.com/demo/";
export const MARKUP = "<img src=x onerror=alert(1)>";

export function shippedEntry(id) {
  return { id, text: gameText(id), view: callMaths("describe", { game: gameText(id) }) };
}

export const GAMES = ["hold-and-win", "free-spins-and-pick", "spin-while-you-win"].map((id, index) => ({
  ...shippedEntry(id),
  summary: { rtp: 0.9612345 - index / 100, volatility: ["high", "low", "very high"][index] },
}));

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Waits, with the clock stopped, for work that takes real time, such as compressing a link. */
export async function until(holds) {
  const deadline = Date.now() + 4000;
  while (!holds() && Date.now() < deadline) await setImmediate();
  expect(holds(), String(holds)).toBeTruthy();
}

/** A browser's storage, which several tabs may share. */
export class FakeStorage {
  values = new Map();
  isDown = false;
  private readonly tabs = new Set();
  private lock = Promise.resolve();

  openShelf = async (key, onChangeElsewhere) => {
    const tab = { key, onChangeElsewhere };
    this.tabs.add(tab);
    const swap = async (change) => {
      if (this.isDown) throw new Error("The connection is lost.");
      const stored = structuredClone(this.values.get(key));
      const changed = change(stored);
      if (changed === stored) return;
      this.values.set(key, structuredClone(changed));
      for (const other of this.tabs) if (other !== tab && other.key === key) other.onChangeElsewhere();
    };
    const exclusively = (work) => {
      const done = this.lock.then(work);
      this.lock = done.catch(() => {});
      return done;
    };
    return { swap, exclusively };
  };

  read = (player, rgs = null) => this.values.get(JSON.stringify([player, rgs]));
  write = (player, save) => this.values.set(JSON.stringify([player, null]), save);
}

/** Starts the page at an address. It plays at instant speed unless the address says otherwise. */
export function visit(
  address = "",
  {
    storage = new FakeStorage(),
    tab = new Map(),
    games = GAMES,
    rgs = null,
    held = 0,
    renderNow = () => {},
    offlineCopy = undefined,
  } = {},
) {
  const location = new URL(address, SITE_URL);
  if (!location.searchParams.has("speed")) location.searchParams.set("speed", "instant");
  const posted = [];
  vi.stubGlobal("location", location);
  vi.stubGlobal("history", { replaceState: (_, __, to) => Object.assign(location, { href: to }) });
  vi.stubGlobal("sessionStorage", { getItem: (key) => tab.get(key) ?? null, setItem: tab.set.bind(tab) });
  vi.stubGlobal("parent", { postMessage: (message) => posted.push(message) });
  const workers = fakeWorkers(held);
  const player = new Player({
    catalogue: { games, lab: true, rgs },
    openShelf: storage.openShelf,
    makeStage: (options) => new FakeStage(options),
    offlineCopy,
  });
  const slot = createSlot(player, renderNow);
  /** Each round that has ended, with the state that a listener saw. */
  const ends = [];
  player.rounds.news.on("shown", ({ kind, event }) => {
    if (event.type === "round_end") ends.push({ kind, ...slot.state(), win: event.win });
  });
  onTestFinished(() => expect(player.stage.clashes).toEqual([]));
  const told = () => player.notices.shown.value.map(({ text }) => text);
  const reload = (to = location.href) => open(to, { storage, tab, games, rgs });
  return { ...player, reload, player, slot, workers, posted, ends, told };
}

/** As `visit`, once the maths has loaded and whatever takes no time has happened. */
export async function open(...where) {
  const page = visit(...where);
  await page.slot.ready;
  await pass();
  return page;
}

export function played(options, id = "hold-and-win") {
  return callMaths("play", { game: gameText(id), ...options });
}

/** The first seed whose ordinary round passes the test. */
export function seedWhere(holds) {
  for (let seed = 0; ; seed++) if (holds(played({ seed: String(seed) }))) return String(seed);
}

export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

export const shownEvents = ({ shown }) => ({ events: shown.map(({ event }) => event) });

export const after = (record, balance = OPENING_BALANCE) => balance - record.bet + record.win;

/** Starts a stepped round and shows it up to an event. `finish` shows the rest. */
export async function stepTo(slot, type, options) {
  const round = slot.spin({ ...options, step: true });
  while (type && (await slot.next()).type !== type);
  await pass();
  return async function finish() {
    while (await slot.next());
    return round;
  };
}

/** The link format, written afresh. */
export const pack = (kind, text) => `#${kind}=1.${deflateSync(text).toString("base64url")}`;
export const unpack = (link) => String(inflateSync(Buffer.from(link.split("=1.")[1], "base64url")));

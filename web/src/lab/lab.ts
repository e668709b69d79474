/** The draft, and what follows each edit: its RTP from one worker, then its PAR sheet from the other. */

import type { Refusal } from "../protocol/calls";
import { catalogue } from "../protocol/catalogue";
import { RefusalError, RuntimeFailure } from "../protocol/errors";
import type { GameView } from "../protocol/game";
import { messageOf } from "../shared/dom";
import { checkTheme } from "../skins";
import { type StoredDraft, writeDraft } from "./draft-store";
import { type Change, changed } from "./game-file";
import { History } from "./history";
import { Lane, wasCancelled } from "./lane";
import type { Draft, GoodGame, State } from "./state";

/** Half-typed JSON is nearly always wrong, so it is not judged until the typing pauses. */
const TYPING_PAUSE_MS = 350;

/** The site's own games can be shown and edited before Python has loaded. */
function shippedView(text: string): GameView | null {
  return catalogue.games.find((game) => game.text === text)?.view ?? null;
}

export class Lab {
  state: State;
  readonly history: History<Draft>;
  /** For answers that take a moment. */
  readonly quick: Lane;
  /** For long jobs. */
  readonly slow: Lane;
  private work = new AbortController();
  private checked: Promise<unknown> = Promise.resolve();
  private priced: Promise<unknown> = Promise.resolve();
  private arrival: Promise<unknown> = Promise.resolve();
  private goodText: string;
  private isEdited = false;
  private isStorageFailing = false;
  private readonly listeners: (() => void)[] = [];

  constructor({ text, good, start }: StoredDraft) {
    const view = shippedView(text);
    const draft = { text, start, fitsForms: view !== null };
    const onFailure = (failure: Error) => this.update({ failure: failure.message });
    this.quick = new Lane({ onFailure, onProgress: (loaded) => this.update({ loaded }) });
    this.slow = new Lane({ onFailure });
    this.history = new History(draft);
    this.goodText = good;
    this.state = {
      loaded: 0,
      failure: null,
      draft,
      checking: true,
      fault: null,
      good: null,
      price: null,
      view,
      startPrice: null,
      sheet: null,
      simulation: null,
      tuning: null,
      notice: null,
    };
    this.follow();
  }

  /** Aborts at the next edit. */
  get untilEdited(): AbortSignal {
    return this.work.signal;
  }

  /** Calls `show` now, and whenever one of the values that `pick` lists has changed. */
  watch(pick: (state: State) => unknown[], show: (state: State) => void): void {
    let seen: unknown[] | null = null;
    const listener = () => {
      const values = pick(this.state);
      if (seen?.every((value, index) => value === values[index])) return;
      seen = values;
      show(this.state);
    };
    this.listeners.push(listener);
    listener();
  }

  update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }

  /** Runs something that the user asked for, and tells them if it fails. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (wasCancelled(error) || error instanceof RuntimeFailure) return;
      this.update({ notice: { text: messageOf(error), isError: true } });
    }
  }

  /** An edit in a form. Edits with one key are one step to undo. */
  change(change: Change, key?: string): void {
    this.history.add((draft) => ({ ...draft, text: changed(draft.text, change) }), key);
    this.edited();
  }

  /** An edit in the JSON editor. */
  type(text: string): void {
    this.history.add((draft) => ({ ...draft, text, fitsForms: false }), "JSON");
    this.edited(TYPING_PAUSE_MS);
  }

  /** A whole new text. With `start`, changes are measured from that game. */
  replace(text: string, start = this.state.draft.start): void {
    this.history.add(() => ({ text, start, fitsForms: shippedView(text) !== null }));
    this.edited();
  }

  /** Until this game has arrived, a request for the good game waits: the user means the new one. */
  expect(opening: Promise<void>): Promise<void> {
    this.arrival = Promise.allSettled([opening]);
    return opening;
  }

  travel(direction: "undo" | "redo"): void {
    this.history[direction]();
    if (this.history.now !== this.state.draft) this.edited();
  }

  retry(): void {
    this.quick.restart();
    this.slow.restart();
    this.update({ failure: null, loaded: 0 });
    this.follow();
  }

  /** The last good game, once the maths has answered for the latest edit. */
  async goodGame(): Promise<GoodGame> {
    await this.caughtUp(() => this.checked);
    if (!this.state.good) throw new Error("There is no valid game yet. Mend this one, or open another.");
    return this.state.good;
  }

  /** The last good game with its PAR sheet. */
  async pricedGame(): Promise<GoodGame & { figures: string }> {
    await this.caughtUp(() => this.priced);
    const [good, { sheet }] = [await this.goodGame(), this.state];
    if (sheet?.game !== good.text) throw new Error("This game's PAR sheet could not be worked out.");
    return { ...good, figures: sheet.figures };
  }

  private async caughtUp(latest: () => Promise<unknown>): Promise<void> {
    await this.arrival;
    let awaited: Promise<unknown> | undefined;
    while (awaited !== latest()) {
      awaited = latest();
      await awaited;
    }
  }

  private edited(pauseMs = 0): void {
    this.isEdited = true;
    this.follow(pauseMs);
    this.store();
  }

  private follow(pauseMs = 0): void {
    this.work.abort();
    this.work = new AbortController();
    const [{ signal }, draft] = [this.work, this.history.now];
    this.update({ draft, checking: true, view: shippedView(draft.text) ?? this.state.view });
    this.checked = this.attempt(async () => {
      if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      await this.check(draft, signal);
    });
    this.priced = this.checked.then(() => this.attempt(() => this.addSheet(signal)));
  }

  private async check(draft: Draft, signal: AbortSignal): Promise<void> {
    const fault = await this.adopt(draft.text, signal);
    if (fault && !this.state.good) await this.adopt(this.goodText, signal);
    draft.fitsForms ||= !fault;
    const { good, view, startPrice } = this.state;
    this.update({ fault, checking: false, price: good?.price ?? null, view: good?.view ?? view });
    this.store();
    if (startPrice?.game === draft.start) return;
    const price =
      good?.text === draft.start
        ? good.price
        : await this.quick.call("price", { game: draft.start }, { signal });
    this.update({ startPrice: { ...price, game: draft.start } });
  }

  /** Makes this text the good game, or gives its fault. */
  private async adopt(text: string, signal: AbortSignal): Promise<Refusal | null> {
    try {
      const price = await this.quick.call("price", { game: text }, { signal });
      this.update({ price });
      const view = await this.quick.call("describe", { game: text }, { signal });
      await checkTheme(view).catch((error) => {
        throw new RefusalError({ message: messageOf(error), place: ["theme"] });
      });
      signal.throwIfAborted();
      this.goodText = text;
      this.update({ good: { text, price, view }, view });
      return null;
    } catch (error) {
      if (error instanceof RefusalError) return { message: error.message, place: error.place };
      throw error;
    }
  }

  private async addSheet(signal: AbortSignal): Promise<void> {
    const { good, sheet } = this.state;
    if (!good || sheet?.game === good.text) return;
    this.update({
      sheet: { ...(await this.slow.call("sheet", { game: good.text }, { signal })), game: good.text },
    });
  }

  /** Nothing is stored until there is an edit, and failing storage is reported once. */
  private store(): void {
    if (!this.isEdited) return;
    try {
      writeDraft({ ...this.state.draft, good: this.goodText });
      this.isStorageFailing = false;
    } catch (error) {
      if (!this.isStorageFailing) this.update({ notice: { text: messageOf(error), isError: true } });
      this.isStorageFailing = true;
    }
  }
}

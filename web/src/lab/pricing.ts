/** What follows each edit: the draft's RTP from one worker, then its PAR sheet from the other. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Refusal } from "../protocol/calls";
import { RefusalError } from "../protocol/errors";
import type { GameView } from "../protocol/types";
import { messageOf } from "../shared/errors";
import { checkTheme } from "../skins";
import type { Price, Sheet } from "./calls";
import type { Draft, Version } from "./draft";
import type { Lanes } from "./lanes";
import type { Notices } from "./notices";
import { shippedView } from "./shipped";

/** Half-typed JSON is nearly always wrong, so it is not judged until the typing pauses. */
const TYPING_PAUSE_MS = 350;

export interface GoodGame {
  text: string;
  price: Price;
  view: GameView;
}

/** An answer, with the text of the game that it is for. */
type ForGame<Answer> = Answer & { game: string };

export class Pricing {
  /** The maths has yet to answer for the draft. */
  readonly isChecking = signal(true);
  /** What is wrong with the draft. */
  readonly fault = signal<Refusal | null>(null);
  /** The last game that was valid. Everything priced, played or downloaded is this one. */
  readonly good = signal<GoodGame | null>(null);
  /** Its text, which is known from the stored draft before the maths has answered. */
  readonly goodText: Signal<string>;
  /** These two run ahead of `good`, since each is shown as soon as it is known. */
  readonly price = signal<Price | null>(null);
  readonly view = signal<GameView | null>(null);
  readonly sheet = signal<ForGame<Sheet> | null>(null);
  readonly isSheetStale = computed(
    () => this.isChecking.value || this.sheet.value?.game !== this.good.value?.text,
  );
  private readonly lastStartPrice = signal<ForGame<Price> | null>(null);
  /** The price of the game that the edits started from. */
  readonly startPrice = computed(() =>
    this.lastStartPrice.value?.game === this.draft.version.value.start ? this.lastStartPrice.value : null,
  );
  private work = new AbortController();
  private checked: Promise<unknown> = Promise.resolve();
  private sheeted: Promise<unknown> = Promise.resolve();
  private arrival: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly draft: Draft,
    private readonly lanes: Lanes,
    private readonly notices: Notices,
    goodText: string,
  ) {
    this.goodText = signal(goodText);
    draft.version.subscribe(() => this.refresh());
  }

  /** Drops the work under way, and starts on the draft as it stands. */
  refresh(): void {
    this.work.abort();
    this.work = new AbortController();
    const [untilEdited, version] = [this.work.signal, this.draft.version.value];
    this.isChecking.value = true;
    this.view.value = shippedView(version.text) ?? this.view.value;
    this.checked = this.notices.attempt(async () => {
      if (this.draft.isJsonBeingTyped) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      await this.check(version, untilEdited);
      await this.priceStart(version.start, untilEdited);
    });
    this.sheeted = this.checked.then(() => this.notices.attempt(() => this.addSheet(untilEdited)));
  }

  /** Until this game has arrived, a request for the good game waits: the user means the new one. */
  expect(opening: Promise<void>): Promise<void> {
    this.arrival = Promise.allSettled([opening]);
    return opening;
  }

  /** The last good game, once the maths has answered for the latest edit. */
  async goodGame(): Promise<GoodGame> {
    await this.caughtUp(() => this.checked);
    if (!this.good.value) throw new Error("There is no valid game yet. Mend this one, or open another.");
    return this.good.value;
  }

  /** The last good game with its PAR sheet. */
  async goodGameWithSheet(): Promise<GoodGame & Pick<Sheet, "figures">> {
    await this.caughtUp(() => this.sheeted);
    const [good, sheet] = [await this.goodGame(), this.sheet.value];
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

  private async check({ text, fitsForms }: Version, signal: AbortSignal): Promise<void> {
    const fault = await this.adopt(text, signal);
    if (fault && !this.good.value) await this.adopt(this.goodText.value, signal);
    const good = this.good.value;
    batch(() => {
      fitsForms.value ||= !fault;
      this.fault.value = fault;
      this.isChecking.value = false;
      this.price.value = good?.price ?? null;
      this.view.value = good?.view ?? this.view.value;
    });
  }

  /** Makes this text the good game, or gives its fault. */
  private async adopt(text: string, signal: AbortSignal): Promise<Refusal | null> {
    try {
      const price = await this.lanes.quick.call("price", { game: text }, { signal });
      this.price.value = price;
      const view = await this.lanes.quick.call("describe", { game: text }, { signal });
      const themeFault = await checkTheme(view).then(() => null, messageOf);
      signal.throwIfAborted();
      if (themeFault) return { message: themeFault, place: ["theme"] };
      this.goodText.value = text;
      this.good.value = { text, price, view };
      return null;
    } catch (error) {
      if (error instanceof RefusalError) return { message: error.message, place: error.place };
      throw error;
    }
  }

  private async priceStart(game: string, signal: AbortSignal): Promise<void> {
    if (this.startPrice.value) return;
    const good = this.good.value;
    const price =
      good?.text === game ? good.price : await this.lanes.quick.call("price", { game }, { signal });
    this.lastStartPrice.value = { ...price, game };
  }

  private async addSheet(signal: AbortSignal): Promise<void> {
    const game = this.good.value?.text;
    if (game === undefined || this.sheet.value?.game === game) return;
    this.sheet.value = { ...(await this.lanes.slow.call("sheet", { game }, { signal })), game };
  }
}

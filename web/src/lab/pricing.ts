/** What follows each edit: the draft's RTP from one worker, then its PAR sheet from the other, which then narrows an estimate. */
import { batch, computed, signal } from "@preact/signals";
import type { Refusal } from "../protocol/calls";
import { RefusalError } from "../protocol/errors";
import type { GameView } from "../protocol/types";
import { messageOf } from "../shared/errors";
import { checkTheme } from "../skins";
import type { Price, Sheet } from "./calls/prices";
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
  /** The draft if it is valid, or else the last finished edit that was. A half-typed number is never that. */
  readonly good = signal<GoodGame | null>(null);
  /** Settings of the draft that can have no effect. */
  readonly warnings = signal<Refusal[]>([]);
  /** These two run ahead of `good`, since each is shown as soon as it is known. */
  private readonly quickPrice = signal<Price | null>(null);
  readonly view = signal<GameView | null>(null);
  readonly sheet = signal<ForGame<Sheet> | null>(null);
  private readonly narrowed = signal<ForGame<Price> | null>(null);
  /** The best that is known. What a cap takes comes with the sheet, and an estimate narrows after that. */
  readonly price = computed(() => {
    const [quick, sheet, good] = [this.quickPrice.value, this.sheet.value, this.good.value];
    if (!quick || quick !== good?.price) return quick;
    const later = [sheet && { ...sheet.price, game: sheet.game }, this.narrowed.value];
    return later.reduce<Price>(
      (best, next) => (next?.game === good.text && isBetter(next, best) ? next : best),
      quick,
    );
  });
  readonly isNarrowing = signal(false);
  /** The whole round's distribution takes longer than all the rest, so it is found only while it is wanted. */
  private roundWanters = 0;
  readonly isSheetStale = computed(
    () => this.isChecking.value || this.sheet.value?.game !== this.good.value?.text,
  );
  private readonly lastStartPrice = signal<ForGame<Price> | null>(null);
  /** The price of the game that the edits started from. */
  readonly startPrice = computed(() =>
    this.lastStartPrice.value?.game === this.draft.version.value.start ? this.lastStartPrice.value : null,
  );
  /** The good game from before the typing began, so that going back to it costs no pricing. */
  private beforeTyping: GoodGame | null = null;
  private history: Draft["history"] | null = null;
  private work = new AbortController();
  private checked: Promise<unknown> = Promise.resolve();
  private sheeted: Promise<unknown> = Promise.resolve();
  private arrival: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly draft: Draft,
    private readonly lanes: Lanes,
    private readonly notices: Notices,
  ) {
    draft.version.subscribe(() => this.refresh());
  }

  /** Drops the work under way, and starts on the draft as it stands. */
  refresh(): void {
    this.work.abort();
    this.work = new AbortController();
    const [untilEdited, version] = [this.work.signal, this.draft.version.value];
    if (this.history !== this.draft.history) this.forgetOtherDraft();
    this.isChecking.value = true;
    this.view.value = shippedView(version.text) ?? this.view.value;
    this.checked = this.notices.reportFailure(async () => {
      if (this.draft.isJsonBeingTyped) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      await this.check(version, untilEdited);
      await this.priceStart(version.start, untilEdited);
      await this.addWarnings(version, untilEdited);
    });
    this.sheeted = this.checked;
    this.followWithSheet();
    this.isNarrowing.value = false;
    void this.sheeted.then(() => this.notices.reportFailure(() => this.narrow(untilEdited)));
  }

  /** Until the function that it gives is called. */
  wantRound(): () => void {
    this.roundWanters++;
    this.followWithSheet();
    return () => void this.roundWanters--;
  }

  /** Until this game has arrived, a request for the good game waits: the user means the new one. */
  expect(opening: Promise<void>): Promise<void> {
    this.arrival = Promise.allSettled([opening]);
    return opening;
  }

  /** Waits until the maths has answered for the latest edit. */
  judged(): Promise<void> {
    return this.caughtUp(() => this.checked);
  }

  async goodGame(): Promise<GoodGame> {
    await this.judged();
    if (!this.good.value) throw new Error("There is no valid game yet. Mend this one, or open another.");
    return this.good.value;
  }

  /** The last good game with its whole PAR sheet. */
  async goodGameWithSheet(): Promise<GoodGame & Pick<Sheet, "figures">> {
    const release = this.wantRound();
    await this.caughtUp(() => this.sheeted).finally(release);
    const [good, sheet] = [await this.goodGame(), this.sheet.value];
    if (sheet?.game !== good.text || !sheet.round)
      throw new Error("This game's PAR sheet could not be worked out.");
    return { ...good, figures: sheet.figures };
  }

  private followWithSheet(): void {
    const { signal } = this.work;
    this.sheeted = this.sheeted.then(() => this.notices.reportFailure(() => this.addSheet(signal)));
  }

  private async caughtUp(latest: () => Promise<unknown>): Promise<void> {
    await this.arrival;
    let awaited: Promise<unknown> | undefined;
    while (awaited !== latest()) {
      awaited = latest();
      await awaited;
    }
  }

  private forgetOtherDraft(): void {
    this.history = this.draft.history;
    this.warnings.value = [];
    for (const answer of [this.fault, this.good, this.quickPrice, this.view, this.sheet]) answer.value = null;
  }

  private async check(version: Version, signal: AbortSignal): Promise<void> {
    const { finished } = this.draft.history;
    if (finished.value.some(({ text }) => text === this.good.value?.text))
      this.beforeTyping = this.good.value;
    const fault = await this.adopt(version, signal);
    if (fault) await this.fallBack(finished.value, signal);
    const good = this.good.value;
    batch(() => {
      this.fault.value = fault;
      if (fault) this.warnings.value = [];
      this.isChecking.value = false;
      this.quickPrice.value = good?.price ?? null;
      this.view.value = good?.view ?? this.view.value;
    });
  }

  /** To the first of these that is valid. One that the next edit overtook has yet to be judged. */
  private async fallBack(versions: Version[], signal: AbortSignal): Promise<void> {
    for (const version of versions) {
      if (version.isValid.value !== false && !(await this.adopt(version, signal))) return;
    }
    this.good.value = null;
  }

  /** Makes this version the good game, or gives its fault. */
  private async adopt({ text, isValid, fitsForms }: Version, signal: AbortSignal): Promise<Refusal | null> {
    const known = [this.good.value, this.beforeTyping].find((game) => game?.text === text);
    const answer = known ?? (await this.priced(text, signal));
    signal.throwIfAborted();
    const isGood = "price" in answer;
    batch(() => {
      isValid.value = isGood;
      fitsForms.value ||= isGood;
      if (isGood) this.good.value = answer;
    });
    return isGood ? null : answer;
  }

  private async priced(text: string, signal: AbortSignal): Promise<GoodGame | Refusal> {
    try {
      const price = await this.lanes.quick.call("price", { game: text }, { signal });
      this.quickPrice.value = price;
      const view = await this.lanes.quick.call("describe", { game: text }, { signal });
      const themeFault = await checkTheme(view).then(() => null, messageOf);
      return themeFault ? { message: themeFault, place: ["theme"] } : { text, price, view };
    } catch (error) {
      if (error instanceof RefusalError) return { message: error.message, place: error.place };
      throw error;
    }
  }

  private async priceStart(game: string, signal: AbortSignal): Promise<void> {
    if (this.startPrice.value) return;
    const good = this.good.value;
    try {
      const price =
        good?.text === game ? good.price : await this.lanes.quick.call("price", { game }, { signal });
      this.lastStartPrice.value = { ...price, game };
    } catch (error) {
      // A draft that began as a refused file has no start to be measured from.
      if (!(error instanceof RefusalError)) throw error;
    }
  }

  private async addWarnings({ text, isValid }: Version, signal: AbortSignal): Promise<void> {
    if (isValid.value)
      this.warnings.value = await this.lanes.quick.call("warnings", { game: text }, { signal });
  }

  private async addSheet(signal: AbortSignal): Promise<void> {
    const game = this.good.value?.text;
    const [known, brief] = [this.sheet.value, this.roundWanters === 0];
    if (game === undefined || signal.aborted) return;
    if (known?.game !== game || !(brief || known.round)) {
      this.sheet.value = {
        ...(await this.lanes.slow.call("sheet", { game, brief }, { signal })),
        game,
      };
    }
    await this.capStart(signal);
  }

  /** Each step is a call of its own, so another job waits for one at most. */
  private async narrow(signal: AbortSignal): Promise<void> {
    const game = this.good.value?.text;
    if (game === undefined || signal.aborted) return;
    this.isNarrowing.value = this.price.value?.can_narrow ?? false;
    try {
      while (this.isNarrowing.value) {
        const price = await this.lanes.slow.call("narrow", { game }, { signal });
        this.narrowed.value = { ...price, game };
        this.isNarrowing.value = price.can_narrow;
      }
    } finally {
      if (!signal.aborted) this.isNarrowing.value = false;
    }
  }

  private async capStart(signal: AbortSignal): Promise<void> {
    const [start, sheet] = [this.startPrice.value, this.sheet.value];
    if (!start?.awaits_cap) return;
    const { game } = start;
    const price =
      sheet?.game === game
        ? sheet.price
        : await this.lanes.slow.call("price", { game, after_cap: true }, { signal });
    this.lastStartPrice.value = { ...price, game };
  }
}

function isBetter(price: Price, than: Price): boolean {
  const width = ({ interval }: Price): number => (interval ? interval[1] - interval[0] : 0);
  return than.awaits_cap || width(price) < width(than);
}

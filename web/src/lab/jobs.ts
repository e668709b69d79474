/** The long jobs. They share a worker, so each ends when another begins, as it does at an edit. */
import { computed, type Signal, signal } from "@preact/signals";
import { RefusalError } from "../protocol/errors";
import type { SimulationNews, Tree } from "./calls/prices";
import type { TunedGame, TuningNews, TuningOptions, TuningProgress } from "./calls/tuning";
import type { Draft } from "./draft";
import type { Lane, LaneOptions } from "./lane";
import type { Notices } from "./notices";
import type { Pricing } from "./pricing";

/** Each run has signals of its own, so one that ends late cannot touch the next. */
interface Run<News> {
  news: Signal<News | null>;
  isRunning: Signal<boolean>;
}

export interface Simulation extends Run<SimulationNews> {
  game: string;
  rounds: number;
  report: Signal<Tree | null>;
}

export class Jobs {
  private readonly lastSimulation = signal<Simulation | null>(null);
  private readonly lastTuning = signal<Run<TuningProgress> | null>(null);
  /** The latest simulation, if it is of the good game. */
  readonly simulation = computed(() =>
    this.lastSimulation.value?.game === this.pricing.good.value?.text ? this.lastSimulation.value : null,
  );
  /** The tuning under way. */
  readonly tuning = computed(() => (this.lastTuning.value?.isRunning.value ? this.lastTuning.value : null));
  private job = new AbortController();

  constructor(
    private readonly draft: Draft,
    private readonly pricing: Pricing,
    private readonly lane: Lane,
    private readonly notices: Notices,
  ) {
    draft.version.subscribe(() => this.cancel());
  }

  cancel(): void {
    this.job.abort();
  }

  async simulate(rounds: number): Promise<void> {
    const { text: game } = await this.pricing.goodGame();
    const price = this.pricing.price.value;
    const run: Simulation = { ...newRun(), game, rounds, report: signal(null) };
    const params = { game, rounds, exact: !price || price.interval || price.awaits_cap ? null : price.rtp };
    this.lastSimulation.value = run;
    const hear = (news: SimulationNews): void => {
      run.news.value = news;
    };
    await this.carryOut(run, hear, async (options) => {
      run.report.value = await this.lane.call("simulate", params, options);
    });
  }

  /** Where the target is missed, the nearest game is offered. */
  async tune(rtp: number, options: TuningOptions = {}): Promise<void> {
    const params = { game: await this.gameToTune(), rtp, ...options };
    const made: TunedGame[] = [];
    try {
      const text = await this.search(
        (game) => made.push(game),
        (lane) => this.lane.call("tune", params, lane),
      );
      this.takeTuned(text, "The game is tuned.", made[0]);
    } catch (error) {
      const [nearest] = made;
      if (!(error instanceof RefusalError && nearest)) throw error;
      const verdict = `The nearest game is kept. It misses its target: ${nearest.misses.join("; ")}.`;
      const action = { label: "Keep the nearest", run: () => this.takeTuned(nearest.text, verdict, nearest) };
      this.notices.show({ text: error.message, isError: true, action });
    }
  }

  /** `onMade` gets each game as it is found, met or not. The draft is left as it is. */
  async tuneFamily(rtps: number[], options: TuningOptions, onMade: (game: TunedGame) => void): Promise<void> {
    const params = { game: await this.gameToTune(), rtps, ...options };
    await this.search(onMade, (lane) => this.lane.call("tune_family", params, lane));
  }

  /** The game, tuned. With no `rtp`, it meets the file's own target. */
  tuned(game: string, rtp: number | null): Promise<string> {
    return this.search(
      () => {},
      (lane) => this.lane.call("tune", { game, rtp }, lane),
    );
  }

  private async gameToTune(): Promise<string> {
    const { text } = await this.pricing.goodGame();
    if (text !== this.draft.version.value.text) throw new Error("The draft has a fault. Mend it, then tune.");
    return text;
  }

  private takeTuned(text: string, verdict: string, made?: TunedGame): void {
    this.draft.revise(text);
    const hasModes = Boolean(this.pricing.view.value?.modes.length);
    const ofModes = hasModes && "Charts gives each mode's return, and the cost that would even it.";
    const sentences = [verdict, made?.estimate, "Undo brings the old one back.", ofModes];
    this.notices.show({ text: sentences.filter(Boolean).join(" "), isLasting: Boolean(made?.estimate) });
  }

  private search<Result>(
    onMade: (game: TunedGame) => void,
    call: (options: LaneOptions) => Promise<Result>,
  ): Promise<Result> {
    const run = newRun<TuningProgress>();
    this.lastTuning.value = run;
    this.notices.dismiss();
    const hear = (news: TuningNews): void => {
      if ("made" in news) onMade(news.made);
      else run.news.value = news;
    };
    return this.carryOut(run, hear, call);
  }

  private carryOut<News, Result>(
    run: Pick<Run<News>, "isRunning">,
    hear: (news: News) => void,
    call: (options: LaneOptions) => Promise<Result>,
  ): Promise<Result> {
    this.cancel();
    this.job = new AbortController();
    const onNews = (json: string): void => hear(JSON.parse(json));
    return call({ signal: this.job.signal, onNews }).finally(() => {
      run.isRunning.value = false;
    });
  }
}

function newRun<News>(): Run<News> {
  return { news: signal(null), isRunning: signal(true) };
}

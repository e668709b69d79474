/** The long jobs. They share a worker, so each ends when another begins, as it does at an edit. */
import { computed, type Signal, signal } from "@preact/signals";
import type { SimulationNews, Tree } from "./calls/prices";
import type { TuningNews } from "./calls/tuning";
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
  private readonly lastTuning = signal<Run<TuningNews> | null>(null);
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
    await this.carryOut(run, async (options) => {
      run.report.value = await this.lane.call("simulate", params, options);
    });
  }

  async tune(rtp: number, change?: string[]): Promise<void> {
    const { text } = await this.pricing.goodGame();
    if (text !== this.draft.version.value.text) throw new Error("The draft has a fault. Mend it, then tune.");
    this.draft.revise(await this.tuned(text, rtp, change));
    const hasModes = Boolean(this.pricing.view.value?.modes.length);
    const ofModes = hasModes ? " Charts gives each mode's return, and the cost that would even it." : "";
    this.notices.show({ text: `The game is tuned. Undo brings the old one back.${ofModes}` });
  }

  /** The game, tuned. With no `rtp`, it meets the file's own target. */
  tuned(game: string, rtp: number | null, change?: string[]): Promise<string> {
    const run = newRun<TuningNews>();
    this.lastTuning.value = run;
    this.notices.dismiss();
    return this.carryOut(run, (options) => this.lane.call("tune", { game, rtp, change }, options));
  }

  private carryOut<News, Result>(
    run: Run<News>,
    call: (options: LaneOptions) => Promise<Result>,
  ): Promise<Result> {
    this.cancel();
    this.job = new AbortController();
    const onNews = (json: string): void => {
      run.news.value = JSON.parse(json);
    };
    return call({ signal: this.job.signal, onNews }).finally(() => {
      run.isRunning.value = false;
    });
  }
}

function newRun<News>(): Run<News> {
  return { news: signal(null), isRunning: signal(true) };
}

import type { Task, TaskStep } from "./activity";

/**
 * One task's hold on the stage. Whatever shows a round or a game takes a turn as its argument, and
 * the director gives out one at a time.
 */
export class Turn {
  private readonly stopping = new AbortController();
  private readonly hurrying = new AbortController();
  /** The task must start no more rounds. */
  readonly stopped = this.stopping.signal;
  /** The round in play must go straight to its payout. */
  readonly interrupted = this.hurrying.signal;
  private step: TaskStep = "resting";
  private readonly isOneRound: boolean;

  constructor(
    private task: Task,
    private readonly publish: (onStage: Task & { step: TaskStep }) => void,
    private readonly leave: () => void,
  ) {
    this.isOneRound = task.kind === "round";
  }

  /** A turn of one round ends before that is announced, so that a listener can start the next at once. */
  endRound(): void {
    if (this.isOneRound) this.leave();
  }

  /** Carries on as another task, without letting go of the stage. */
  become(task: Task): void {
    this.task = task;
    this.enter(this.step);
  }

  async during<Result>(step: TaskStep, work: () => Promise<Result>): Promise<Result> {
    if (this.step !== "resting") throw new Error(`A task cannot be ${step} while it is ${this.step}.`);
    this.enter(step);
    try {
      return await work();
    } finally {
      this.enter("resting");
    }
  }

  /** Ends early if the task is stopped. */
  pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.stopped.aborted) return resolve();
      const end = (): void => {
        clearTimeout(timer);
        this.stopped.removeEventListener("abort", end);
        resolve();
      };
      const timer = setTimeout(end, milliseconds);
      this.stopped.addEventListener("abort", end);
    });
  }

  end(how: "stop" | "interrupt"): void {
    if (how === "interrupt") this.hurrying.abort();
    this.stopping.abort();
  }

  private enter(step: TaskStep): void {
    this.step = step;
    this.publish({ ...this.task, step });
  }
}

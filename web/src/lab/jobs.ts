/** The long jobs. Each ends when it is cancelled or the game is edited. */
import type { Lab } from "./lab";
import type { Simulation } from "./state";

function cancellable(lab: Lab): { signal: AbortSignal; cancel: () => void } {
  const own = new AbortController();
  return { signal: AbortSignal.any([own.signal, lab.untilEdited]), cancel: () => own.abort() };
}

/** They share a worker, so a new job takes the place of the last. */
function cancelJobs({ state }: Lab): void {
  state.simulation?.cancel?.();
  state.tuning?.cancel();
}

export async function simulate(lab: Lab, rounds: number): Promise<void> {
  const { text: game, price } = await lab.goodGame();
  cancelJobs(lab);
  const { signal, cancel } = cancellable(lab);
  const show = (changes: Partial<Simulation>) => {
    const { simulation } = lab.state;
    if (simulation?.cancel === cancel) lab.update({ simulation: { ...simulation, ...changes } });
  };
  lab.update({ simulation: { game, rounds, news: null, report: null, cancel } });
  try {
    const params = { game, rounds, exact: price.interval ? null : price.rtp };
    const onNews = (json: string) => show({ news: JSON.parse(json) });
    show({ report: await lab.slow.call("simulate", params, { signal, onNews }) });
  } finally {
    show({ cancel: null });
  }
}

/** The game with new strips. With no `rtp`, they meet the file's own target. */
export async function tuned(lab: Lab, game: string, rtp: number | null): Promise<string> {
  cancelJobs(lab);
  const { signal, cancel } = cancellable(lab);
  lab.update({ tuning: { news: null, cancel }, notice: null });
  try {
    const onNews = (json: string) => lab.update({ tuning: { news: JSON.parse(json), cancel } });
    return await lab.slow.call("tune", { game, rtp }, { signal, onNews });
  } finally {
    if (lab.state.tuning?.cancel === cancel) lab.update({ tuning: null });
  }
}

export async function tune(lab: Lab, rtp: number): Promise<void> {
  lab.replace(await tuned(lab, (await lab.goodGame()).text, rtp));
  lab.update({ notice: { text: "The strips are tuned. Undo brings the old ones back." } });
}

/** What the controls show. Money is in minor units. */
import type { CatalogueEntry } from "../protocol/game";
import type { Speed } from "../stage/api";
import { Signal } from "./signal";
import type { Stake } from "./stakes";

export type Phase = "loading" | "idle" | "playing" | "error";

/** Why a round is on show. Only "paid" and "showcase" rounds move money. */
export type RoundKind = "paid" | "showcase" | "replay" | "attract";

export interface State extends Stake {
  game: CatalogueEntry;
  balance: number;
  win: number;
  /** Wins less stakes, showcase rounds aside. */
  net: number;
  /** The latest round, which stays on the reels until the next. */
  kind: RoundKind | null;
  /** The latest replay is of a showcase round. */
  replaysShowcase: boolean;
  playing: boolean;
  /** A game is being put on the stage. */
  opening: boolean;
  loaded: boolean;
  /** Of the loading, from 0 to 1. */
  progress: number;
  /** What stops all play until a retry. */
  fault: string | null;
  /** The scenario that the next spin plays. */
  nextScenario: string | undefined;
  /** Null unless autoplay is running. */
  autoplayLeft: number | null;
  speed: Speed;
  muted: boolean;
}

export function phaseOf(state: State): Phase {
  if (state.playing) return "playing";
  if (state.fault !== null) return "error";
  return state.loaded && !state.opening ? "idle" : "loading";
}

/** What marks the round on the reels as no ordinary one; empty if it is. */
export function markOf({ kind, replaysShowcase }: State): string {
  if (kind === "replay") return replaysShowcase ? "Showcase replay" : "Replay";
  return kind === "showcase" || kind === "attract" ? "Showcase" : "";
}

/** No game is on its way to the stage: it has arrived, or a fault has stopped it. */
export function isSettled(state: State): boolean {
  return !state.opening || state.fault !== null;
}

/** Whether the player may start a round, or change the game or the stake. */
export function isFree(state: State): boolean {
  return !state.playing && !state.opening && state.autoplayLeft === null && state.fault === null;
}

export class Store {
  readonly changed = new Signal<State>();

  constructor(public state: State) {}

  update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.changed.emit(this.state);
  }

  /** Calls back now, and after every change. */
  watch(listener: (state: State) => void): () => void {
    listener(this.state);
    return this.changed.listen(() => listener(this.state));
  }

  until(holds: (state: State) => boolean): Promise<void> {
    return new Promise((resolve) => {
      if (holds(this.state)) return resolve();
      const stop = this.changed.listen((state) => {
        if (!holds(state)) return;
        stop();
        resolve();
      });
    });
  }
}

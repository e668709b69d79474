import type { Board } from "./board";
import { Scene } from "./scene";

/** The base game, under each bonus that is open. Only the top scene is drawn; the others wait untouched. */
export class SceneStack {
  private readonly base: Scene;
  private readonly bonuses: Scene[] = [];
  /** The board that the last bonus ended on, which stays in view in place of the base game's. */
  private leftover: Board | null = null;
  /** The base game gets its own board back from the bonus that it has started. */
  private boardReturns = false;

  constructor(board: Board) {
    this.base = new Scene(board, "base");
  }

  /** From the bottom up. */
  get all(): Scene[] {
    return [this.base, ...this.bonuses];
  }

  get top(): Scene {
    return this.bonuses.at(-1) ?? this.base;
  }

  /** The board in view. */
  get board(): Board {
    return this.leftover ?? this.top.board;
  }

  /** The top scene, for an event that makes sense in only one class of scene. */
  current<Wanted extends Scene>(sceneClass: new (...parts: never[]) => Wanted): Wanted {
    const { top } = this;
    if (!(top instanceof sceneClass)) throw new Error("An event came outside the bonus that it belongs to.");
    return top;
  }

  push(scene: Scene): void {
    this.leftover = null;
    this.bonuses.push(scene);
  }

  /** A bonus gets its own board back. The base game is left the last one, if that fits its cabinet. */
  pop(): void {
    const closed = this.bonuses.pop();
    if (!closed) throw new Error("A bonus ended that had not started.");
    // With variable rows, any board fits.
    const fits = closed.board.ways !== null || closed.board.hasRows(this.base.board.rows);
    if (this.top === this.base && fits && !this.boardReturns) this.leftover = closed.lastBoard;
  }

  /** A second bonus from the same spin is triggered by that spin's board, and not by what the first one left. */
  awaitBonus(boardReturns: boolean): void {
    this.leftover = null;
    if (this.top === this.base) this.boardReturns = boardReturns;
  }
}

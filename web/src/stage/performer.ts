import type { GameView, Jackpot, RoundEvent } from "../protocol/types";
import type { Screen, Speed } from "./api";
import { Board, facesOf } from "./board";
import type { Repertoire } from "./repertoire";
import { BLANK_SCREEN, screenOf } from "./screen";
import { Stage } from "./stage";
import type { Theatre } from "./theatre";
import { Viewport } from "./viewport";

const openingBoard = (view: GameView): Board => new Board(facesOf(view.opening_grid, []), view.opening_ways);

/** Runs rounds, each on a new `Stage`. It has no canvas and no timer: its owner advances and draws it. */
export class Performer {
  stage: Stage | null = null;
  /** The board that the round on show started from. */
  private leftBehind = new Board([]);
  private inRound = false;
  /** The first fault in drawing the present stage. */
  private fault: { error: unknown } | null = null;
  private failEvent: (error: unknown) => void = () => {};

  constructor(
    protected readonly theatre: Theatre,
    protected readonly repertoire: Repertoire,
  ) {}

  openGame(viewport: Viewport): void {
    const { view } = viewport;
    if (this.stage?.view.game_hash !== view.game_hash) this.theatre.ladder = view.quote.jackpots;
    this.leftBehind = openingBoard(view);
    this.setStage(viewport, this.leftBehind);
  }

  /** Forgets every picture, since any may have words on it. */
  reword(): void {
    const { stage } = this;
    if (!stage) return;
    const { view, skin, measures } = stage.viewport;
    stage.viewport = new Viewport(view, skin, measures);
    for (const scene of stage.scenes.all) scene.reword();
    stage.scene.refresh();
    this.theatre.wake();
  }

  setJackpots(ladder: Jackpot[]): void {
    this.theatre.ladder = ladder;
    this.theatre.wake();
  }

  previewLines(lines: number): void {
    if (!this.stage || this.inRound) return;
    this.repertoire.previewLines(this.setStage(this.stage.viewport, this.stage.board), lines);
  }

  idle(): void {
    if (this.stage && !this.inRound && !this.stage.clock.instant) this.repertoire.idle(this.stage);
  }

  /** Paints the win animations' richer frames and the transition, one thing at a time, while nothing moves. */
  async enrich(isStill: () => boolean): Promise<void> {
    const { stage } = this;
    if (!stage || stage.calm || stage.clock.instant) return;
    for (const { name } of stage.view.symbols) {
      if (stage !== this.stage || !isStill()) return;
      await stage.sprites.winAnimation(name).enrich?.(stage.schedule);
    }
    if (stage === this.stage && isStill()) await stage.schedule(() => stage.sprites.transition());
  }

  setSpeed(speed: Speed): void {
    this.theatre.speed = speed;
    this.stage?.clock.setSpeed(speed);
  }

  setAutoPick(auto: boolean): void {
    this.theatre.unattended = auto;
    this.stage?.scene.refresh();
  }

  startRound(): void {
    if (!this.stage) return;
    const { viewport, view, board } = this.stage;
    this.leftBehind = board.copy();
    // The board that it starts from seeds the round's particles too.
    const start = this.theatre.isExact ? openingBoard(view) : this.leftBehind;
    this.repertoire.startRound(this.setStage(viewport, start));
    this.stage.startMusic();
    this.inRound = true;
  }

  abandonRound(): void {
    if (this.stage) this.setStage(this.stage.viewport, this.leftBehind);
  }

  async show(event: RoundEvent): Promise<void> {
    const { stage } = this;
    if (!stage) throw new Error("The stage has no game to show a round of.");
    if (this.fault && this.inRound) throw this.fault.error;
    if ("awaits_count_up" in event && !stage.clock.instant) stage.isMeterHeld = true;
    if ("uncapped_amount" in event) stage.isCapped = true;
    try {
      await new Promise((resolve, reject) => {
        this.failEvent = reject;
        this.repertoire.show(stage, event).then(resolve, reject);
      });
    } finally {
      stage.clock.setHurried(false);
      if (event.type === "round_end" && stage === this.stage) this.inRound = false;
      this.theatre.wake();
    }
  }

  /** A frame could not be drawn. That ends a round as a handler's error would, and is otherwise told once. */
  spoil(error: unknown): void {
    if (this.fault) return;
    this.fault = { error };
    if (this.inRound) this.failEvent(error);
    else this.theatre.onFault?.(error);
  }

  hold<Result>(work: Promise<Result>): Promise<Result> {
    this.stage?.hold(work);
    return work;
  }

  skip(): void {
    if (this.inRound) this.stage?.clock.setHurried(true);
  }

  screen(): Screen {
    return {
      ...this.repertoire.restingScreen(),
      ...(this.stage ? screenOf(this.stage) : BLANK_SCREEN),
    } as Screen;
  }

  /** Starts afresh from a board, so that nothing of one round can leak into the next. */
  private setStage(viewport: Viewport, { faces, ways }: Board): Stage {
    this.stage?.retire();
    this.theatre.speaker.stopMusic();
    this.stage = new Stage(this.theatre, viewport, new Board(faces, ways));
    this.repertoire.furnish(this.stage);
    this.inRound = false;
    this.fault = null;
    this.theatre.wake();
    return this.stage;
  }
}

/** The stage as the page sees it: a canvas that fills its host, and a new `Stage` for each round. */

import type { GameView } from "../protocol/game";
import type { Jackpot, RoundEvent } from "../protocol/record";
import { penOf } from "../shared/canvas/pen";
import { type Look, lookOf } from "../skins/art/look";
import { Sound } from "../skins/sound/sound";
import type { Screen, Speed, StageApi, StageOptions } from "./api";
import { Board, facesOf } from "./board";
import type { Caption } from "./draw-meters";
import { Frames } from "./frames";
import { layOut } from "./layout";
import type { Face } from "./reel";
import { render } from "./render";
import type { Repertoire } from "./repertoire";
import { Scenery } from "./scenery";
import { BLANK_SCREEN, screenOf } from "./screen";
import { Stage, type Theatre } from "./stage";
import { TIMINGS } from "./timings";

type Insets = Parameters<StageApi["setInsets"]>[0];

/** A 4K screen's worth. Beyond it nobody sees the difference, and frames get slow. */
const MOST_PIXELS = 3840 * 2160;
/** The least room that is laid out, in CSS pixels, even in a host that is hidden. */
const LEAST_ROOM = 120;

class CanvasStage implements StageApi {
  readonly canvas = document.createElement("canvas");
  private readonly pen = penOf(this.canvas, { alpha: false });
  private readonly frames = new Frames((elapsed) => this.frame(elapsed));
  private readonly theatre: Theatre;
  private stage: Stage | null = null;
  private wanted: GameView | null = null;
  /** The board that the round on show started from. */
  private leftBehind: Face[][] = [];
  private inRound = false;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private caption: Caption | null = null;
  /** All that the scenery's layout was made from. */
  private fitted = "";

  constructor(
    options: StageOptions,
    private readonly repertoire: Repertoire,
  ) {
    this.theatre = {
      host: options.host,
      formatMoney: (minorUnits) => options.formatMoney(minorUnits),
      onWin: (minorUnits) => options.onWin(minorUnits),
      speed: "normal",
      autoPick: false,
      ladder: [],
      ratio: 1,
      sound: new Sound(),
      calm: matchMedia("(prefers-reduced-motion: reduce)"),
      wake: () => this.frames.wake(),
    };
    this.canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%";
    options.host.prepend(this.canvas);
    new ResizeObserver(() => this.refit()).observe(options.host);
    // Zooming changes the pixel ratio, though a host of fixed size does not resize.
    addEventListener("resize", () => this.refit());
    setInterval(() => {
      if (this.stage && !this.inRound && !this.stage.clock.instant && !document.hidden)
        repertoire.idle(this.stage);
    }, TIMINGS.gleam.idleInterval);
  }

  async setGame(view: GameView): Promise<void> {
    this.wanted = view;
    const look = await lookOf(view);
    if (this.wanted !== view) return;
    if (this.stage?.view.game_hash !== view.game_hash) this.theatre.ladder = view.quote.jackpots;
    this.theatre.sound.setKey(look.world.music);
    this.leftBehind = facesOf(view.opening_grid, []);
    this.open(this.fit(look), this.leftBehind);
    this.draw();
  }

  setJackpots(ladder: Jackpot[]): void {
    this.theatre.ladder = ladder;
    this.frames.wake();
  }

  previewLines(lines: number): void {
    if (!this.stage || this.inRound) return;
    this.repertoire.previewLines(this.open(this.stage.scenery, this.stage.board.faces), lines);
  }

  setInsets(insets: Insets): void {
    this.insets = insets;
    this.refit();
  }

  setCaption(meters: Caption | null): void {
    const switched = (meters === null) !== (this.caption === null);
    this.caption = meters;
    // A picture is taken straight after this call, with no frame between.
    if (switched) this.draw();
    else this.frames.wake();
  }

  setSpeed(speed: Speed): void {
    this.theatre.speed = speed;
    this.stage?.clock.advance(0);
  }

  setMuted(muted: boolean): void {
    this.theatre.sound.setMuted(muted);
  }

  setAutoPick(auto: boolean): void {
    this.theatre.autoPick = auto;
    this.stage?.boxes?.refresh();
  }

  startRound(): void {
    if (!this.stage) return;
    this.leftBehind = this.stage.board.faces;
    this.repertoire.startRound(this.open(this.stage.scenery, this.leftBehind));
    this.stage.music("base");
    this.inRound = true;
  }

  abandonRound(): void {
    if (this.stage) this.open(this.stage.scenery, this.leftBehind);
  }

  async show(event: RoundEvent): Promise<void> {
    const { stage } = this;
    if (!stage) throw new Error("The stage has no game to show a round of.");
    try {
      await this.repertoire.show(stage, event);
    } finally {
      stage.clock.hurried = false;
      if (event.type === "round_end" && stage === this.stage) this.inRound = false;
      this.frames.wake();
    }
  }

  skip(): void {
    if (this.stage && this.inRound) this.stage.clock.hurried = true;
  }

  screen(): Screen {
    return this.stage ? screenOf(this.stage) : BLANK_SCREEN;
  }

  audioStream(): MediaStream {
    return this.theatre.sound.stream();
  }

  /** Starts afresh from a board, so that nothing of one round can leak into the next. */
  private open(scenery: Scenery, faces: Face[][]): Stage {
    const jackpots = this.stage?.board.jackpots ?? [];
    this.stage?.retire();
    this.theatre.sound.stopMusic();
    this.stage = new Stage(this.theatre, scenery, new Board(faces, jackpots));
    this.inRound = false;
    this.frames.wake();
    return this.stage;
  }

  /** Sizes the canvas to its host, and gives the scenery for that size. */
  private fit(look: Look): Scenery {
    const { canvas, theatre, insets } = this;
    const width = Math.max(theatre.host.clientWidth, LEAST_ROOM);
    const height = Math.max(theatre.host.clientHeight, LEAST_ROOM);
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const jackpots = look.view.quote.jackpots.length;
    const fitted = JSON.stringify([width, height, ratio, insets]);
    if (this.stage?.scenery.look === look && fitted === this.fitted) return this.stage.scenery;
    this.fitted = fitted;
    theatre.ratio = ratio;
    const area = {
      x: insets.left * ratio,
      y: insets.top * ratio,
      width: Math.max(width - insets.left - insets.right, LEAST_ROOM) * ratio,
      height: Math.max(height - insets.top - insets.bottom, LEAST_ROOM) * ratio,
    };
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    Object.assign(canvas, size);
    return new Scenery(look, layOut({ area, ratio, rows: look.view.rows, jackpots }), size);
  }

  private refit(): void {
    if (!this.stage) return;
    const before = this.stage.scenery;
    this.stage.scenery = this.fit(before.look);
    this.stage.boxes?.refresh();
    // Resizing has wiped the canvas, which must not be seen.
    if (this.stage.scenery === before) this.frames.wake();
    else this.draw();
  }

  private draw(): void {
    if (this.stage) render(this.pen, this.stage, this.caption);
  }

  private frame(elapsed: number): boolean {
    const moving = this.stage?.advance(elapsed) ?? false;
    this.draw();
    return moving;
  }
}

export function createStage(options: StageOptions, repertoire: Repertoire): StageApi {
  return new CanvasStage(options, repertoire);
}

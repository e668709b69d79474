/** The stage as the page sees it: a canvas that fills its host, with sound, in the browser's time. */

import { language } from "../i18n/language";
import type { GameView, RoundEvent } from "../protocol/types";
import { penOf } from "../shared/canvas/pen";
import { looksAlike, skinOf } from "../skins";
import type { Skin } from "../skins/skin";
import type { Caption, Insets, StageApi, StageOptions } from "./api";
import { type Animated, Frames } from "./frames";
import { Performer } from "./performer";
import { render } from "./render";
import type { Repertoire } from "./repertoire";
import { Speaker } from "./speaker";
import { Understudy } from "./understudy";
import { type HostMeasures, Viewport } from "./viewport";

class CanvasStage extends Performer implements StageApi {
  readonly canvas = document.createElement("canvas");
  private readonly pen = penOf(this.canvas, { alpha: false });
  private readonly frames = new Frames(this.theatre.isExact ? this.stills() : this.animation());
  private wanted: GameView | null = null;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private caption: Caption | null = null;
  private understudy: Understudy | null = null;

  constructor(
    options: StageOptions,
    repertoire: Repertoire,
    private readonly speaker: Speaker,
  ) {
    super(
      {
        host: options.host,
        formatMoney: (minorUnits) => options.formatMoney(minorUnits),
        onWin: (minorUnits) => options.onWin(minorUnits),
        onFault: (error) => options.onFault?.(error),
        choices: options.choices,
        speed: "normal",
        unattended: false,
        isExact: options.hasManualClock ?? false,
        ladder: [],
        speaker,
        calm: matchMedia("(prefers-reduced-motion: reduce)"),
        wake: () => this.frames.wake(),
      },
      repertoire,
    );
    this.canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%";
    options.host.prepend(this.canvas);
    new ResizeObserver(() => this.refit()).observe(options.host);
    // Zooming changes the pixel ratio, though a host of fixed size does not resize.
    addEventListener("resize", () => this.refit());
    language.subscribe(() => this.reword());
  }

  async setGame(view: GameView): Promise<void> {
    this.wanted = view;
    const last = this.stage?.viewport;
    const skin = last && (await looksAlike(last.view, view)) ? last.skin : await skinOf(view);
    if (this.theatre.isExact) await skin.loadAll();
    if (this.wanted !== view) return;
    this.understudy = null;
    this.openGame(this.fit(view, skin));
    this.draw();
  }

  prepare(events: RoundEvent[]): void {
    const { stage, theatre, repertoire } = this;
    const hasFrames = stage && !theatre.isExact && !stage.clock.instant;
    this.understudy = hasFrames ? new Understudy(stage, events, repertoire) : null;
  }

  override show(event: RoundEvent): Promise<void> {
    this.understudy?.follow(event);
    return super.show(event);
  }

  async advance(milliseconds: number): Promise<void> {
    await this.pass(milliseconds);
    this.draw();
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

  setMuted(muted: boolean): void {
    this.speaker.setMuted(muted);
  }

  audioStream(until: AbortSignal): MediaStream {
    return this.speaker.stream(until);
  }

  private animation(): Animated {
    return {
      advance: (elapsed) => this.pass(elapsed),
      draw: () => {
        this.drawFrame();
        void this.understudy?.keepAhead();
        return this.stage?.moving ?? false;
      },
      idle: () => this.idle(),
      spare: (isStill) => void this.enrich(isStill),
    };
  }

  /** Under a manual clock, a frame only shows what has changed with no time passing. */
  private stills(): Animated {
    const draw = (): boolean => {
      this.drawFrame();
      return false;
    };
    return { advance: async () => {}, draw, idle() {}, spare() {} };
  }

  private async pass(milliseconds: number): Promise<void> {
    await this.stage?.advanceTo(this.stage.clock.now + milliseconds);
  }

  private measure(): HostMeasures {
    const { clientWidth: width, clientHeight: height } = this.theatre.host;
    return { width, height, insets: this.insets, pixelRatio: devicePixelRatio };
  }

  /** Sizes the canvas to its host. The viewport, with all its pictures, is kept if nothing has changed. */
  private fit(view: GameView, skin: Skin): Viewport {
    const [last, measures] = [this.stage?.viewport, this.measure()];
    if (last?.view === view && JSON.stringify(last.measures) === JSON.stringify(measures)) return last;
    const viewport = new Viewport(view, skin, measures, last);
    Object.assign(this.canvas, viewport.size);
    return viewport;
  }

  private refit(): void {
    const { stage } = this;
    if (!stage) return;
    const before = stage.viewport;
    stage.viewport = this.fit(stage.view, stage.skin);
    stage.scene.refresh();
    // Resizing has wiped the canvas, which must not be seen.
    if (stage.viewport === before) this.frames.wake();
    else this.drawFrame();
  }

  /** For when nobody waits on the drawing, to be told of a fault. */
  private drawFrame(): void {
    try {
      this.draw();
    } catch (error) {
      console.error(error);
      this.spoil(error);
    }
  }

  private draw(): void {
    if (this.stage) render(this.pen, this.stage, this.caption);
  }
}

export function createStage(options: StageOptions, repertoire: Repertoire): StageApi {
  return new CanvasStage(options, repertoire, new Speaker());
}

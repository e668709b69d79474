/** A skin's pictures at one layout's sizes. Each is painted when first needed, and kept. */

import { type Ink, inset, type Pen, type Picture, paint, penOf, type Size } from "../shared/canvas/pen";
import { asPart, ready } from "../shared/canvas/sketch";
import type { Artwork, Mood, Skin, Transition, WinAnimation, Worth } from "../skins/skin";
import { LruCache } from "./cache";
import { curtainCentre, type Layout } from "./layout";

/** More than can be on show at once: a full board of different coins, and the words around it. */
const PASSING_PICTURES = 150;
const METER_PICTURES = 40;
/** The one on show, and those of a big win's next two tiers, which the understudy may have reached. */
const CURTAINS = 3;

/** How far a cabinet's glow and ornaments stand out from its board, in borders. */
const CABINET_REACH = 4;

export interface RayLight {
  radius: number;
  /** A ball of light that touches both axes. */
  ink: Ink;
}

export class Sprites {
  private readonly lasting = new LruCache<Picture>();
  /** A curtain is as large as the canvas, and its light nearly so. */
  private readonly curtains = new LruCache<Picture>(CURTAINS);
  private readonly worlds = new LruCache<Picture>(1);
  private readonly rayLights = new LruCache<RayLight>(CURTAINS);
  private readonly animations = new LruCache<WinAnimation>();
  private readonly recent = new LruCache<Picture>(PASSING_PICTURES);
  private readonly meters = new LruCache<Picture>(METER_PICTURES);
  private cover: Transition | undefined;

  constructor(
    private readonly skin: Skin,
    readonly layout: Layout,
    private readonly canvasSize: Size,
    /** Those of the game's own board, which lend what is the same at any heights. */
    private readonly home?: Sprites,
  ) {}

  kept(key: string, make: () => Picture): Picture {
    return ready(this.lasting.get(key, make));
  }

  /** For pictures of amounts and counts, of which there is no end. */
  passing(key: string, make: () => Picture): Picture {
    return ready(this.recent.get(key, make));
  }

  /** A meter that counts up has a new picture on each frame, which must not crowd out the others. */
  meter(key: string, make: () => Picture): Picture {
    return ready(this.meters.get(key, make));
  }

  /** What lies behind the logo and the cabinet. */
  world(mood: Mood): Picture {
    if (this.home) return this.home.world(mood);
    const { area, unit } = this.layout;
    // The controls hide whatever lies below the free area.
    const seen = Math.ceil(area.y + area.height + unit * 2);
    return ready(
      this.worlds.get(mood, () => this.fullSize((pen) => this.skin.drawBackdrop(pen, mood, seen))),
    );
  }

  /** The cabinet alone, centred on the board, for while it moves. */
  cabinet(mood: Mood): Picture {
    const { skin, layout } = this;
    const { x, y, width, height } = inset(layout.board, -layout.border * CABINET_REACH);
    return this.kept(`cabinet ${mood}`, () =>
      paint(width, height, (pen) => {
        pen.translate(-x, -y);
        skin.drawCabinet(pen, mood, layout);
      }),
    );
  }

  /** All that never moves: world, logo and cabinet. */
  backdrop(mood: Mood, hidesLogo = false): Picture {
    const { skin, layout } = this;
    return this.kept(`backdrop ${mood} ${hidesLogo}`, () =>
      this.fullSize((pen) => {
        pen.drawImage(this.world(mood), 0, 0);
        asPart(pen, (part) => skin.drawCabinet(part, mood, layout));
        if (!hidesLogo) asPart(pen, (part) => skin.drawLogo(part, layout.logo));
      }),
    );
  }

  curtain(colour: string): Picture {
    if (this.home) return this.home.curtain(colour);
    const { skin, layout } = this;
    const reach = Math.max(layout.unit * 56, layout.area.height * 0.5);
    const make = (): Picture => skin.curtain(this.backdrop("base"), curtainCentre(layout), reach, colour);
    return ready(this.curtains.get(colour, make));
  }

  transition(): Transition {
    this.cover ??= this.home?.transition() ?? this.skin.transition(this.canvasSize);
    return this.cover;
  }

  /** With no GPU, a picture fills a curtain's rays four times faster than a gradient. */
  rayLight(colour: string): RayLight {
    return this.rayLights.get(colour, () => {
      const radius = Math.round(this.layout.unit * 54);
      const ball = this.skin.rayLight(radius, colour);
      return { radius, ink: penOf(ball).createPattern(ball, "repeat") ?? "transparent" };
    });
  }

  symbol(name: string, side = this.layout.symbol): Picture {
    return this.kept(`symbol ${side} ${name}`, () => this.skin.symbol(name, side));
  }

  winAnimation(name: string, side = this.layout.symbol): WinAnimation {
    return this.animations.get(`${side} ${name}`, () =>
      this.skin.winAnimation(name, side, this.symbol(name, side)),
    );
  }

  ghost(name: string): Picture {
    return this.kept(`ghost ${name}`, () => this.skin.ghost(this.symbol(name)));
  }

  blurred(name: string, ghost: boolean): Picture {
    return this.kept(`blurred ${ghost} ${name}`, () =>
      this.skin.blurred(ghost ? this.ghost(name) : this.symbol(name)),
    );
  }

  coin(name: string, worth: Worth): Picture {
    return this.passing(`coin ${name} ${worth.amount} ${worth.jackpot?.name}`, () =>
      this.skin.valuedCoin(name, this.blank(name, worth), worth),
    );
  }

  /** A value alone, to lie over its symbol's animation. Null if it is written on a face of its own. */
  value(name: string, worth: Worth): Picture | null {
    if (this.blank(name, worth) !== this.symbol(name)) return null;
    const { symbol } = this.layout;
    return this.passing(`value ${name} ${worth.amount} ${worth.jackpot?.name}`, () =>
      this.skin.valuedCoin(
        name,
        paint(symbol, symbol, () => {}),
        worth,
      ),
    );
  }

  /** A bomb's factor alone, on a picture of a symbol's size. */
  bombFactor(factor: number): Picture {
    return this.kept(`bomb factor ${factor}`, () => this.skin.bombFactor(factor, this.layout.symbol));
  }

  bomb(name: string, factor: number): Picture {
    const { symbol } = this.layout;
    return this.kept(`bomb ${factor} ${name}`, () =>
      paint(symbol, symbol, (pen) => {
        for (const layer of [this.symbol(name), this.bombFactor(factor)]) pen.drawImage(layer, 0, 0);
      }),
    );
  }

  tile(name: string, size: Size): Picture {
    return this.kept(`tile ${size.height} ${name}`, () => this.skin.tile(name, this.symbol(name), size));
  }

  /** One of the `count` pieces into which a symbol bursts. */
  shard(name: string, index: number, count: number): Picture {
    return this.kept(`shard ${index} ${name}`, () => this.skin.shard(this.symbol(name), index, count));
  }

  looseCoin(side: number, colour = this.skin.colours.highlight): Picture {
    return this.kept(`loose coin ${side} ${colour}`, () => this.skin.looseCoin(side, colour));
  }

  padlock(side = this.layout.symbol * 0.42): Picture {
    return this.kept(`padlock ${side}`, () => this.skin.padlock(side));
  }

  plaque(size: Size, colour = this.skin.colours.primary): Picture {
    return this.passing(`plaque ${size.width} ${size.height} ${colour}`, () =>
      this.skin.plaque(size, colour),
    );
  }

  litFrame({ width, height }: Size, colour = this.skin.colours.highlight): Picture {
    return this.kept(`frame ${width} ${height} ${colour}`, () =>
      this.skin.litFrame({ width, height }, colour),
    );
  }

  flare(colour = this.skin.colours.highlight): Picture {
    return this.kept(`flare ${colour}`, () => this.skin.flare(this.layout.symbol, colour));
  }

  /** Lettering like the logo's, `size` units tall. */
  headline(text: string, size: number, maxWidth = 94): Picture {
    const { unit } = this.layout;
    return this.passing(`headline ${size} ${text}`, () =>
      this.skin.headline(text, size * unit, maxWidth * unit),
    );
  }

  artwork(artwork: Artwork, size: Size): Picture {
    return this.kept(`artwork ${artwork.name} ${size.width} ${size.height}`, () =>
      this.skin.artwork(artwork, size),
    );
  }

  private blank(name: string, { jackpot }: Worth): Picture {
    const { skin, layout } = this;
    const colour = jackpot?.colour ?? skin.colours.highlight;
    return this.kept(
      `blank ${colour} ${name}`,
      () => skin.blankCoin(name, layout.symbol, colour) ?? this.symbol(name),
    );
  }

  private fullSize(draw: (pen: Pen) => void): Picture {
    return paint(this.canvasSize.width, this.canvasSize.height, draw, { alpha: false });
  }
}

/** A game's art at the canvas's present size. Each piece is painted when first needed, and kept. */

import { lighten } from "../shared/canvas/colour";
import { type Box, type Picture, type Point, paint } from "../shared/canvas/pen";
import { drawBackdrop } from "../skins/art/backdrop";
import { drawCabinet } from "../skins/art/cabinet";
import { blankCoin, jackpotColour, valuedCoin } from "../skins/art/coins";
import { lettering } from "../skins/art/lettering";
import { drawLogo, headlineStyle } from "../skins/art/logo";
import type { Look } from "../skins/art/look";
import { plaque } from "../skins/art/ornaments";
import { GOLD } from "../skins/art/pigments";
import { flare, litFrame } from "../skins/art/props";
import { curtain, type RayLight, rayLight } from "../skins/art/regalia";
import { ghosted, motionBlurred, symbolSprite } from "../skins/art/symbols";

import type { Layout } from "./layout";
import { Shelf } from "./shelf";

/** More than can be on show at once: a full board of different coins, and the meters. */
const PASSING_PICTURES = 150;

export class Scenery {
  private readonly lasting = new Shelf();
  /** A curtain is as large as the canvas, and its light nearly so. */
  private readonly curtains = new Shelf(1);
  private readonly rayLights = new Shelf<RayLight>(1);
  private readonly recent = new Shelf(PASSING_PICTURES);

  constructor(
    readonly look: Look,
    readonly layout: Layout,
    private readonly size: { width: number; height: number },
  ) {}

  kept(key: string, make: () => Picture): Picture {
    return this.lasting.get(key, make);
  }

  /** For pictures of amounts and counts, of which there is no end. */
  passing(key: string, make: () => Picture): Picture {
    return this.recent.get(key, make);
  }

  /** All that never moves: scene, cabinet and logo. */
  backdrop(bonus: boolean): Picture {
    const { look, layout, size } = this;
    return this.kept(`backdrop ${bonus}`, () =>
      paint(
        size.width,
        size.height,
        (pen) => {
          // The controls hide whatever lies below the free area.
          drawBackdrop(pen, look, bonus, Math.ceil(layout.area.y + layout.area.height + layout.unit * 2));
          drawLogo(pen, look, layout.logo);
          drawCabinet(pen, look, layout.reels, layout.board, layout.border, bonus);
        },
        { alpha: false },
      ),
    );
  }

  curtain(colour: string, centre: Point): Picture {
    const reach = Math.max(this.layout.unit * 56, this.layout.area.height * 0.5);
    return this.curtains.get(colour, () => curtain(this.backdrop(false), centre, reach, colour));
  }

  rayLight(colour: string): RayLight {
    return this.rayLights.get(colour, () => rayLight(Math.round(this.layout.unit * 54), colour));
  }

  symbol(name: string): Picture {
    return this.kept(`symbol ${name}`, () => symbolSprite(this.look, name, this.layout.symbol));
  }

  ghost(name: string): Picture {
    return this.kept(`ghost ${name}`, () =>
      ghosted(this.symbol(name), lighten(this.look.palette.primary, 0.2)),
    );
  }

  blurred(name: string, ghost: boolean): Picture {
    return this.kept(`blurred ${ghost} ${name}`, () =>
      motionBlurred(ghost ? this.ghost(name) : this.symbol(name)),
    );
  }

  jackpotColour(name: string): string {
    return jackpotColour(this.look.view.quote.jackpots.findIndex((rung) => rung.name === name));
  }

  /** A coin with a picture of its own keeps it. */
  coin(name: string, amount: string, jackpot: string | null): Picture {
    const make = (): Picture => {
      const field = jackpot === null ? GOLD : this.jackpotColour(jackpot);
      const struck = this.look.motifs.get(name)?.kind === "coin";
      const face = struck
        ? this.kept(`coin ${field}`, () => blankCoin(this.layout.symbol, field))
        : this.symbol(name);
      return valuedCoin(face, amount, jackpot);
    };
    return this.passing(`coin ${name} ${amount} ${jackpot}`, make);
  }

  plaque({ width, height }: Pick<Box, "width" | "height">, colour = this.look.palette.primary): Picture {
    return this.passing(`plaque ${width} ${height} ${colour}`, () =>
      plaque(width, height, colour, this.look.palette.accent),
    );
  }

  litFrame({ width, height }: Pick<Box, "width" | "height">, colour: string): Picture {
    return this.kept(`frame ${width} ${height} ${colour}`, () => litFrame(width, height, colour));
  }

  flare(colour: string): Picture {
    return this.kept(`flare ${colour}`, () => flare(this.layout.symbol, colour));
  }

  /** Lettering like the logo's, `size` units tall. */
  headline(text: string, size: number, maxWidth = 94): Picture {
    const { unit } = this.layout;
    return this.passing(`headline ${size} ${text}`, () =>
      lettering(text, headlineStyle(this.look), size * unit, maxWidth * unit),
    );
  }
}

import type { Colours } from "../colours";
import { SHINING } from "./lettering";
import type { Look } from "./look";
import { GOLD, INK, JEWELS } from "./pigments";

const { amber, amethyst, emerald, rose, ruby, sapphire, turquoise } = JEWELS;

export function coloursOf({ palette, world }: Look): Colours {
  return {
    ...palette,
    highlight: GOLD,
    outline: INK,
    bonus: world.bonusColour,
    alarm: { plaque: "#ff1f1f", frame: "#ff2222" },
    flash: "#fff3b0",
    bolt: "#fffbe6",
    sheen: ["#fff3c400", "#fff3c440", "#fff3c4a0", "#fff3c420", "#fff3c400"],
    split: sapphire,
    jackpots: [emerald, sapphire, amethyst, ruby, amber, rose],
    lines: [GOLD, turquoise, rose, emerald, amber, sapphire, amethyst],
    steps: { reveal: amethyst, transform: turquoise, upgrade: emerald },
    tiers: { big: amber, mega: amethyst, epic: sapphire, max: ruby },
    text: {
      plain: ["#ffffff"],
      amount: SHINING,
      note: ["#fff3d0"],
      split: ["#ffffff", "#9fd4ff"],
      faded: ["#b9b4c4"],
    },
  };
}

/** Decides what each symbol of a game looks like, so that no two look alike. */

import type { Effect, GameView, SpecialView, SymbolView } from "../../protocol/types";
import { cycle } from "../../shared/cycle";
import { ICON_BACKINGS } from "./icon-backings";
import { ICON_NAMES, ICON_SYNONYMS } from "./icon-names";
import { isIcon } from "./icons";
import { JEWELS } from "./pigments";
import { specialColour } from "./special-colours";

/** With no icon, its emblem is its factor. */
export type SpecialMotif = { kind: "special"; special: SpecialView; icon: string | null; colour: string };

/** The ace's rank is 0. */
export type LetterMotif = { kind: "letter"; text: string; rank: number };
export type IconMotif = { kind: "icon"; icon: string; tint: string | null; colour: string };

export type Motif =
  | SpecialMotif
  | LetterMotif
  | IconMotif
  /** The picture that a studio gave the symbol named `of`. */
  | { kind: "image"; of: string }
  | { kind: "coin" }
  | { kind: "mystery" };

export function iconOf(motif: Motif): string | null {
  return "icon" in motif ? motif.icon : null;
}

const LETTERS: [names: string[], text: string][] = [
  [["ace", "a"], "A"],
  [["king", "k"], "K"],
  [["queen", "q"], "Q"],
  [["jack", "j"], "J"],
  [["ten", "10", "t"], "10"],
  [["nine", "9"], "9"],
  [["eight", "8"], "8"],
  [["seven", "7"], "7"],
  [["bar"], "BAR"],
];

const TINTS = new Map([
  ["white", "#ffffff"],
  ["grey", "#3c4459"],
  ["gray", "#3c4459"],
  ["black", "#14101f"],
  ["gold", "#ffc531"],
  ["golden", "#ffc531"],
  ["red", "#ff2a2a"],
  ["blue", "#2a7bff"],
  ["green", "#22c24a"],
]);

const ROLE_ICONS: Partial<Record<SymbolView["role"], string[]>> = {
  wild: ["crown", "fire", "joker"],
  scatter: ["glowing-star", "sun"],
  bonus: ["wrapped-gift", "money-bag"],
};

const BOMB_ICON = "sherbet-bomb";

const EFFECT_ICONS: Record<Effect, string | null> = {
  collect: "arrows-in",
  pay: "arrows-out",
  multiply: null,
  extra_respin: "extra-turn",
};

const BACKINGS = [
  JEWELS.amethyst,
  JEWELS.turquoise,
  JEWELS.sapphire,
  JEWELS.emerald,
  JEWELS.rose,
  JEWELS.amber,
  JEWELS.ruby,
];

function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

function iconsMeaning(word: string): string[] {
  const forms = [word, word.replace(/s$/, ""), `${word}s`];
  const synonyms = Object.entries(ICON_SYNONYMS).flatMap(([key, icons]) =>
    forms.includes(key) ? icons : [],
  );
  const named = ICON_NAMES.filter((icon) => icon.split("-").some((part) => forms.includes(part)));
  return [...ICON_NAMES.filter((icon) => icon === word), ...synonyms, ...named];
}

class Casting {
  readonly motifs = new Map<string, Motif>();
  private readonly taken = new Set<string>();

  constructor(private readonly view: GameView) {}

  /** What the theme, the role or a playing card's name settles outright. */
  castGiven({ name, role, special }: SymbolView): void {
    const { image, icon } = this.view.theme.symbols?.[name] ?? {};
    const letter = LETTERS.find(
      ([names, text]) => names.includes(name.toLowerCase()) && !this.taken.has(text),
    );
    if (image) this.motifs.set(name, { kind: "image", of: name });
    else if (special) this.castSpecial(name, special, icon);
    else if (icon && isIcon(icon)) this.castIcon(name, icon, null);
    else if (role === "bomb" && isIcon(BOMB_ICON)) this.castIcon(name, BOMB_ICON, null);
    else if ((role === "coin" || role === "mystery") && !this.taken.has(role))
      this.cast(name, role, { kind: role });
    else if (letter && role === "regular")
      this.cast(name, letter[1], { kind: "letter", text: letter[1], rank: LETTERS.indexOf(letter) });
  }

  castByName({ name, role }: SymbolView): void {
    const words = wordsOf(this.view.theme.symbols?.[name]?.label ?? name);
    const tint = words.map((word) => TINTS.get(word)).find(Boolean) ?? null;
    const meant = words.filter((word) => !TINTS.has(word)).flatMap(iconsMeaning);
    const icon = [...meant, ...(ROLE_ICONS[role] ?? [])].find((each) => !this.taken.has(each + (tint ?? "")));
    if (icon) this.castIcon(name, icon, tint);
  }

  /** Once every picture is taken they come round again, on other backings. */
  castFromPool({ name }: SymbolView): void {
    const icon = ICON_NAMES.find((each) => !this.taken.has(each));
    if (icon) this.castIcon(name, icon, null);
    else
      this.castIcon(name, cycle(ICON_NAMES, this.motifs.size), cycle([...TINTS.values()], this.motifs.size));
  }

  private castSpecial(name: string, special: SpecialView, given = ""): void {
    const icon = isIcon(given) ? given : EFFECT_ICONS[special.effect];
    const colour = specialColour(this.view, name);
    this.cast(name, icon ?? name, { kind: "special", special, icon, colour });
  }

  private castIcon(name: string, icon: string, tint: string | null): void {
    const pictures = this.view.symbols.filter(({ role }) => role === "regular");
    const colour =
      ICON_BACKINGS[icon] ??
      cycle(
        BACKINGS,
        pictures.findIndex((symbol) => symbol.name === name),
      );
    this.cast(name, icon + (tint ?? ""), { kind: "icon", icon, tint, colour });
  }

  private cast(name: string, claim: string, motif: Motif): void {
    this.taken.add(claim);
    this.motifs.set(name, motif);
  }
}

/** `painted` are the symbols that have a studio's picture. The rest look as they would without it. */
export function castSymbols(view: GameView, painted: string[] = []): Map<string, Motif> {
  const casting = new Casting(view);
  const { motifs } = casting;
  const uncast = (): SymbolView[] => view.symbols.filter(({ name, split }) => !split && !motifs.has(name));
  for (const symbol of view.symbols) casting.castGiven(symbol);
  for (const symbol of uncast()) casting.castByName(symbol);
  for (const symbol of uncast()) casting.castFromPool(symbol);
  for (const name of painted) motifs.set(name, { kind: "image", of: name });
  for (const { name, split } of view.symbols) {
    const whole = split && motifs.get(split.of);
    if (whole && !motifs.has(name)) motifs.set(name, whole);
  }
  return motifs;
}

/** Edits the game's `theme`. The maths checks each change, and the stage shows it at once. */

import { downloadDemo, downloadGameFile } from "../../player/downloads";
import { readImage } from "../../player/images";
import { visit } from "../../player/navigation";
import type { Player } from "../../player/player";
import type { CatalogueEntry, Theme } from "../../protocol/game";
import { type Child, h } from "../../shared/dom";
import { icon } from "../../shared/icons";
import { palette, symbolLabel, titleOf } from "../../skins";
import { posterOf, symbolPicture } from "../game-art";
import { button, field, iconButton, section } from "../widgets";
import { openDialog } from "./dialog";

const SCENES = [undefined, "temple", "meadow", "neon", "ocean", "arcane", "savanna"] as const;
const COLOURS = { background: "Background", primary: "Primary", accent: "Accent" } as const;
const LOGO_PIXELS = 900;
const SYMBOL_PIXELS = 384;

type Edit = (theme: Theme) => Theme | Promise<Theme>;

/** A place in the theme that takes a picture. */
interface ThemeImage {
  label: string;
  pixels: number;
  get: (theme: Theme) => string | undefined;
  set: (theme: Theme, image: string | undefined) => Theme;
}

class Panel {
  /** Edits apply in order, each to the result of the last. */
  private edits: Promise<unknown> = Promise.resolve();
  private readonly redraws: (() => void)[] = [];

  /** `original` is the game file's text that Reset goes back to. */
  constructor(
    private readonly player: Player,
    private readonly original: string,
  ) {}

  open(): void {
    const { player } = this;
    const whenSettled = (action: (player: Player) => unknown) => () => this.edits.then(() => action(player));
    openDialog(
      "Rebrand",
      "sheet",
      h(
        "div",
        { class: "stack" },
        this.live(h("div", { class: "poster" }), () => posterOf(this.game.view)),
        field("Title", this.textInput("title", 40)),
        field("Tagline", this.textInput("tagline", 80)),
        h("div", { class: "fields" }, field("Scene", this.sceneInput()), this.logoInput()),
        h("div", { class: "fields" }, ...this.colourInputs()),
      ),
      section("Symbols", h("div", { class: "symbols" }, ...this.symbolInputs())),
      h(
        "div",
        { class: "footer pinned" },
        button("pill", () => this.reset(), "Reset"),
        button("pill", whenSettled(downloadGameFile), "Game file"),
        button("pill primary", whenSettled(downloadDemo), "Download this demo"),
      ),
    );
  }

  private get game(): CatalogueEntry {
    return this.player.store.state.game;
  }

  private edit(change: Edit): void {
    this.apply(async () => this.player.library.rebrand(this.game, await change(this.game.view.theme)));
  }

  private set(entries: Theme): void {
    this.edit((theme) => ({ ...theme, ...entries }));
  }

  private reset(): void {
    this.apply(() => this.player.library.adopt(this.original));
    this.edits.then(() => document.querySelector("dialog") && openRebrand(this.player));
  }

  private apply(make: () => Promise<CatalogueEntry>): void {
    this.edits = this.edits
      .then(async () => {
        const game = await make();
        await this.player.clearStage();
        await visit(this.player, game);
        for (const redraw of this.redraws) redraw();
      })
      .catch(this.player.report);
  }

  /** Calls `redraw` now, and after each change to the theme. */
  private follow(redraw: () => void): void {
    this.redraws.push(redraw);
    redraw();
  }

  private live(element: HTMLElement, content: () => Node): HTMLElement {
    this.follow(() => element.replaceChildren(content()));
    return element;
  }

  private textInput(key: "title" | "tagline", maxlength: number): HTMLElement {
    const { view } = this.game;
    const value = key === "title" ? titleOf(view) : view.theme.tagline;
    const onchange = () => this.set({ [key]: input.value.trim() || undefined });
    const input: HTMLInputElement = h("input", { type: "text", value, maxlength, onchange });
    return input;
  }

  private sceneInput(): HTMLElement {
    const options = SCENES.map((scene) =>
      h("option", { selected: scene === this.game.view.theme.scene }, scene ?? "automatic"),
    );
    const onchange = () => this.set({ scene: SCENES[select.selectedIndex] });
    const select: HTMLSelectElement = h("select", { onchange }, ...options);
    return select;
  }

  private colourInputs(): HTMLElement[] {
    return Object.entries(COLOURS).map(([key, label]) => {
      const input: HTMLInputElement = h("input", {
        type: "color",
        onchange: () => {
          const chosen = { [key]: input.value };
          this.edit((theme) => ({ ...theme, colours: { ...theme.colours, ...chosen } }));
        },
      });
      this.follow(() => {
        // A new scene brings its own colours, but not under the hand of someone choosing one.
        if (input !== document.activeElement)
          input.value = palette(this.game.view)[key as keyof typeof COLOURS];
      });
      return field(label, input);
    });
  }

  private logoInput(): HTMLElement {
    const face = h("span", { class: "pill" }, icon("plus"), "Choose image");
    return this.imageInput("field", [h("span", {}, "Logo"), face], {
      label: "Logo",
      pixels: LOGO_PIXELS,
      get: (theme) => theme.logo,
      set: (theme, logo) => ({ ...theme, logo }),
    });
  }

  private symbolInputs(): HTMLElement[] {
    return this.game.view.symbols.map(({ name }) => {
      const label = symbolLabel(this.game.view, name);
      const face = [this.live(h("span"), () => symbolPicture(this.game.view, name)), h("small", {}, label)];
      return this.imageInput("symbol", face, {
        label: `Image for ${label}`,
        pixels: SYMBOL_PIXELS,
        get: (theme) => theme.symbols?.[name]?.image,
        set: (theme, image) => ({
          ...theme,
          symbols: { ...theme.symbols, [name]: { ...theme.symbols?.[name], image } },
        }),
      });
    });
  }

  private imageInput(className: string, face: Child[], { label, pixels, get, set }: ThemeImage): HTMLElement {
    const onchange = () => {
      const file = input.files?.[0];
      if (file) this.edit(async (theme) => set(theme, await readImage(file, pixels)));
      // The same file can then be chosen again.
      input.value = "";
    };
    const attributes = { type: "file", accept: "image/*", class: "unseen", "aria-label": label, onchange };
    const input: HTMLInputElement = h("input", attributes);
    const remove = iconButton("remove", "close", `Remove: ${label}`, () => {
      this.edit((theme) => set(theme, undefined));
      // This button is about to be hidden, which would drop the keyboard's place.
      input.focus();
    });
    this.follow(() => remove.toggleAttribute("hidden", !get(this.game.view.theme)));
    return h("div", { class: "upload" }, h("label", { class: className }, input, ...face), remove);
  }
}

export function openRebrand(player: Player): void {
  const { game } = player.store.state;
  new Panel(player, (player.library.original(game) ?? game).text).open();
}

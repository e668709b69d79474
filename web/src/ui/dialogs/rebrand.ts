/** Edits the game's `theme`. The maths checks each change, and the stage shows it at once. */

import { palette, symbolLabel, titleOf } from "../../art";
import type { CatalogueEntry, Theme } from "../../maths/game";
import { downloadDemo, downloadGameFile } from "../../player/downloads";
import { readImage } from "../../player/images";
import { visit } from "../../player/navigation";
import type { Player } from "../../player/player";
import { type Child, h } from "../dom";
import { posterOf, symbolPicture } from "../game-art";
import { icon } from "../icons";
import { button, field, section } from "../widgets";
import { openDialog } from "./dialog";

const SCENES = [undefined, "temple", "meadow", "neon", "ocean", "arcane", "savanna"] as const;
const COLOURS = { background: "Background", primary: "Primary", accent: "Accent" } as const;
const LOGO_PIXELS = 900;
const SYMBOL_PIXELS = 384;

type Edit = (theme: Theme) => Theme | Promise<Theme>;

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

  /** An element whose content follows the theme. */
  private live(element: HTMLElement, content: () => Node): HTMLElement {
    const redraw = () => element.replaceChildren(content());
    this.redraws.push(redraw);
    redraw();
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
      const show = () => {
        // A new scene brings its own colours, but not under the hand of someone choosing one.
        if (input !== document.activeElement)
          input.value = palette(this.game.view)[key as keyof typeof COLOURS];
      };
      this.redraws.push(show);
      show();
      return field(label, input);
    });
  }

  private logoInput(): HTMLElement {
    const face = h("span", { class: "pill" }, icon("plus"), "Choose image");
    return this.imageInput("Logo", "field", [h("span", {}, "Logo"), face], async (theme, file) => ({
      ...theme,
      logo: await readImage(file, LOGO_PIXELS),
    }));
  }

  private symbolInputs(): HTMLElement[] {
    return this.game.view.symbols.map(({ name }) => {
      const label = symbolLabel(this.game.view, name);
      const face = [this.live(h("span"), () => symbolPicture(this.game.view, name)), h("small", {}, label)];
      return this.imageInput(`Image for ${label}`, "symbol", face, async (theme, file) => {
        const look = { ...theme.symbols?.[name], image: await readImage(file, SYMBOL_PIXELS) };
        return { ...theme, symbols: { ...theme.symbols, [name]: look } };
      });
    });
  }

  private imageInput(
    label: string,
    className: string,
    face: Child[],
    change: (theme: Theme, file: File) => Promise<Theme>,
  ): HTMLElement {
    const onchange = () => {
      const file = input.files?.[0];
      if (file) this.edit((theme) => change(theme, file));
      // The same file can then be chosen again.
      input.value = "";
    };
    const attributes = { type: "file", accept: "image/*", class: "unseen", "aria-label": label, onchange };
    const input: HTMLInputElement = h("input", attributes);
    return h("label", { class: `upload ${className}` }, input, ...face);
  }
}

export function openRebrand(player: Player): void {
  const { game } = player.store.state;
  new Panel(player, (player.library.original(game) ?? game).text).open();
}

/** One sitting of edits to the game's `theme`. The maths checks each, and the stage shows it at once. */
import type { CatalogueEntry, Theme } from "../protocol/types";
import type { Cabinet } from "./cabinet";
import type { Library } from "./library";
import type { Navigation } from "./navigation";
import type { Report } from "./problems";

export interface RebrandingParts {
  library: Pick<Library, "original" | "adopt" | "rebrand">;
  cabinet: Pick<Cabinet, "game">;
  navigation: Pick<Navigation, "visit">;
  report: Report;
}

export class Rebranding {
  /** Edits apply in order, each to the result of the last. */
  private edits: Promise<void> = Promise.resolve();
  /** What a reset goes back to. */
  private readonly original: CatalogueEntry;

  constructor(private readonly parts: RebrandingParts) {
    const game = parts.cabinet.game.peek();
    this.original = parts.library.original(game) ?? game;
  }

  edit(change: (theme: Theme) => Theme | Promise<Theme>): void {
    this.apply(async (game) => this.parts.library.rebrand(game, await change(game.view.theme)));
  }

  reset(): void {
    this.apply(() => this.parts.library.adopt(this.original.text));
  }

  /** The game, once every edit so far has been applied or refused. */
  async result(): Promise<CatalogueEntry> {
    await this.edits;
    return this.parts.cabinet.game.value;
  }

  private apply(make: (game: CatalogueEntry) => Promise<CatalogueEntry>): void {
    const { navigation, report } = this.parts;
    this.edits = this.result()
      .then(make)
      .then((game) => navigation.visit("edit", game))
      .catch(report);
  }
}

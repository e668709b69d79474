/** The games that this page can play: the site's own, and those that came by link or were rebranded. */

import type { ReadonlySignal } from "@preact/signals";
import { messages } from "../i18n/messages";
import type { PlayerCalls } from "../protocol/calls";
import type { MathsClient } from "../protocol/client";
import { RefusalError } from "../protocol/errors";
import type { CatalogueEntry, GameView, Theme } from "../protocol/types";
import { titleOf } from "../skins";
import { type ClientSkin, undressed } from "../skins/client/client-skin";
import { type Editions, editionOf } from "./editions";
import { packFragment } from "./fragment";
import type { SavedWager } from "./save";
import type { TabGames } from "./tab-games";

const say = messages("library", {
  gone: "The game's maths has changed since this round, or its game is not on this page.",
});

export type Maths = Pick<MathsClient<PlayerCalls>, "call">;

/** For a file name. */
export function slug(text: string): string {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).join("-").toLowerCase().slice(0, 60);
}

export const slugOf = (view: GameView): string => slug(titleOf(view)) || "game";

export function textWithTheme(text: string, theme: Theme): string {
  // JSON.parse refuses the byte order mark that some editors write, and trim drops it.
  return JSON.stringify({ ...JSON.parse(text.trim()), theme }, null, 1);
}

/** Of the folder that "Download this skin" gives. */
export const templateName = (view: GameView): string => `${slugOf(view)}-skin`;

/** A site may have the same maths twice, under two brands. */
function withMaths(games: CatalogueEntry[], hash: string, preferredId?: string): CatalogueEntry | undefined {
  const twins = games.filter(({ view }) => view.game_hash === hash);
  return twins.find(({ id }) => id === preferredId) ?? twins[0];
}

export class Library {
  /** Each in the edition that this tab last opened. */
  readonly games: CatalogueEntry[];

  constructor(
    private siteGames: CatalogueEntry[],
    private readonly maths: Maths,
    readonly editions: Editions,
    private readonly tab: TabGames,
    private readonly wornSkin: ReadonlySignal<ClientSkin | undefined>,
  ) {
    this.games = [...siteGames];
  }

  withId(id: string | undefined): CatalogueEntry | undefined {
    return this.games.find((game) => game.id === id);
  }

  withMaths(hash: string, preferredId?: string): CatalogueEntry | undefined {
    return withMaths(this.games, hash, preferredId);
  }

  /** The site's own edition of a game, before any rebranding. */
  original({ id, view }: CatalogueEntry): CatalogueEntry | undefined {
    return withMaths(this.siteGames, view.game_hash, id);
  }

  /** Whether it is one of the project's games, as it ships. */
  isShipped(game: CatalogueEntry): boolean {
    return game.summary !== null && this.original(game)?.text === game.text;
  }

  /** What an address must carry of a game: nothing, if the site has it as it is. */
  async fragmentOf(game: CatalogueEntry): Promise<string> {
    return this.original(game)?.text === game.text ? "" : packFragment("game", game.text);
  }

  /** Has the maths check a game file. It is an edition of the game with the same maths, if there is one. */
  async describe(text: string, preferredId?: string): Promise<CatalogueEntry> {
    const view = await this.maths.call("describe", { game: text });
    const twin = this.withMaths(view.game_hash, preferredId);
    const id = twin?.id ?? `linked-${view.game_hash.slice(0, 8)}`;
    return { id, text, view, summary: twin?.summary ?? null, ...(twin?.shelf && { shelf: twin.shelf }) };
  }

  rebrand(game: CatalogueEntry, theme: Theme): Promise<CatalogueEntry> {
    return this.describe(textWithTheme(game.text, theme), game.id);
  }

  /** Makes this the tab's edition of its game. */
  place(shown: CatalogueEntry): void {
    const game = undressed(shown);
    const index = this.games.findIndex(({ id }) => id === game.id);
    if (index >= 0) this.games[index] = game;
    else this.games.unshift(game);
    this.tab.note(game.id, this.original(game)?.text === game.text ? undefined : editionOf(game));
    if (!this.isShipped(game)) this.editions.keep(game);
  }

  /** Makes this the site's only game. */
  replaceAll(game: CatalogueEntry): void {
    this.siteGames = [game];
    this.games.splice(0, this.games.length, game);
  }

  /** Takes all branding off the tab's games. The browser still keeps each edition. */
  unbrand(): void {
    for (const game of this.games) this.place(this.original(game) ?? game);
  }

  /** While a skin is worn, a past round has its game's present looks, since its own may be another client's. */
  discreetGameOf({ game, game_hash }: SavedWager): CatalogueEntry | undefined {
    return this.wornSkin.value && this.withMaths(game_hash, game);
  }

  /** Brings back the editions that the tab had before a reload. */
  async restore(): Promise<void> {
    for (const [id, edition] of Object.entries(this.tab.editions)) {
      const game = await this.kept(edition, id);
      this.tab.note(id, undefined);
      if (game) this.place(game);
    }
  }

  /** The game as it looked when a round was played, or else with no branding. It never has another's. */
  async gameOf(round: SavedWager): Promise<CatalogueEntry> {
    const atHand = [...this.games, ...this.siteGames].filter((game) => editionOf(game) === round.edition);
    const same =
      this.discreetGameOf(round) ??
      withMaths(atHand, round.game_hash, round.game) ??
      (await this.kept(round.edition, round.game));
    if (same?.view.game_hash === round.game_hash) return same;
    const twin = this.withMaths(round.game_hash, round.game);
    if (!twin) throw new Error(say("gone"));
    const plain = this.original(twin) ?? twin;
    return this.isShipped(plain) || titleOf(plain.view) === round.title ? plain : this.rebrand(plain, {});
  }

  private async kept(edition: string | undefined, id: string): Promise<CatalogueEntry | undefined> {
    const text = edition && (await this.editions.textOf(edition));
    if (!text) return undefined;
    return this.describe(text, id).catch((error) => {
      if (error instanceof RefusalError) return undefined;
      throw error;
    });
  }
}

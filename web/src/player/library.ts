/** The games that this page can play: the site's own, and those that came by link or were rebranded. */

import { messages } from "../i18n/messages";
import type { PlayerCalls } from "../protocol/calls";
import type { MathsClient } from "../protocol/client";
import type { CatalogueEntry, GameView, Theme } from "../protocol/types";
import { titleOf } from "../skins";
import { packFragment } from "./fragment";

const say = messages("library", {
  gone: "The game's maths has changed since this round, or its game is not on this page.",
});

export type Maths = Pick<MathsClient<PlayerCalls>, "call">;

/** For a file name. */
export function slugOf(view: GameView): string {
  const words = titleOf(view).match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return words.join("-").toLowerCase().slice(0, 60);
}

export class Library {
  readonly games: CatalogueEntry[];

  constructor(
    private readonly siteGames: CatalogueEntry[],
    private readonly maths: Maths,
  ) {
    this.games = [...siteGames];
  }

  withId(id: string | undefined): CatalogueEntry | undefined {
    return this.games.find((game) => game.id === id);
  }

  withMaths(hash: string): CatalogueEntry | undefined {
    return this.games.find((game) => game.view.game_hash === hash);
  }

  /** The game that a past round was played in. */
  gameOf(round: { game_hash: string }): CatalogueEntry {
    const game = this.withMaths(round.game_hash);
    if (!game) throw new Error(say("gone"));
    return game;
  }

  /** The site's own edition of a game, before any rebranding. */
  original(game: CatalogueEntry): CatalogueEntry | undefined {
    return this.siteGames.find(({ view }) => view.game_hash === game.view.game_hash);
  }

  /** What an address must carry of a game: nothing, if the site has it as it is. */
  async fragmentOf(game: CatalogueEntry): Promise<string> {
    return this.original(game)?.text === game.text ? "" : packFragment("game", game.text);
  }

  /** Has the maths check a game file. The result takes the place of a game with the same maths. */
  async adopt(text: string): Promise<CatalogueEntry> {
    const view = await this.maths.call("describe", { game: text });
    const twin = this.withMaths(view.game_hash);
    const id = twin?.id ?? `linked-${view.game_hash.slice(0, 8)}`;
    const game = { id, text, view, summary: twin?.summary ?? null };
    if (twin) this.games[this.games.indexOf(twin)] = game;
    else this.games.unshift(game);
    return game;
  }

  rebrand(game: CatalogueEntry, theme: Theme): Promise<CatalogueEntry> {
    // JSON.parse refuses the byte order mark that some editors write, and trim drops it.
    return this.adopt(JSON.stringify({ ...JSON.parse(game.text.trim()), theme }, null, 1));
  }
}

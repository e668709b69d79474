/** Moving between games and past rounds, without reloading the maths. */
import type { CatalogueEntry } from "../protocol/game";
import type { Speed } from "../stage/api";
import { packFragment } from "./fragment";
import type { Player } from "./player";
import { type SavedRound, unfinishedRounds } from "./save";

export async function visit(player: Player, game: CatalogueEntry): Promise<void> {
  await openGame(player, game);
  resumeRounds(player);
}

/** Also writes the game into the address, so that a reload comes back to it. */
async function openGame(player: Player, game: CatalogueEntry): Promise<void> {
  const { state } = player.store;
  await player.cabinet.open(game, game.id === state.game.id ? state : undefined);
  const address = new URL(location.href);
  const original = player.library.original(game);
  for (const name of ["game", "scenario", "bet", "lines"]) address.searchParams.delete(name);
  if (original) address.searchParams.set("game", original.id);
  // A game too large for an address still plays; it only does not outlive a reload.
  address.hash = await gameFragment(player, game).catch(() => "");
  history.replaceState(null, "", address);
}

/** Empty for a game that the site has as it is. */
export async function gameFragment({ library }: Player, game: CatalogueEntry): Promise<string> {
  return library.original(game)?.text === game.text ? "" : packFragment("game", game.text);
}

/** Finishes what a reload interrupted. The rounds of the site's other games wait for their game. */
export async function resumeRounds(player: Player): Promise<void> {
  const { account, library, store, cabinet, rounds, formats } = player;
  for (const round of unfinishedRounds(account.save).reverse()) {
    if (store.state.playing || store.state.opening || store.state.fault !== null) return;
    const isOnStage = round.game_hash === store.state.game.view.game_hash;
    if (!isOnStage && library.withMaths(round.game_hash)) continue;
    if (isOnStage) {
      cabinet.setStake(round);
      player.tell("Carrying on with your unfinished round.");
      const wasShown = await rounds.resume(round).catch(() => false);
      if (wasShown || store.state.fault !== null) continue;
    }
    await account.collect(round.id);
    rounds.showMoney();
    player.warn(`An unfinished round cannot be shown again. Its win, ${formats.money(round.win)}, is paid.`);
  }
}

/** Replays a round from the history at its own stake, then gives the player theirs back. */
export async function replay(
  player: Player,
  round: SavedRound,
  speed?: Speed,
  around: (show: () => Promise<unknown>) => Promise<unknown> = (show) => show(),
): Promise<void> {
  const { store, cabinet, rounds } = player;
  const before = store.state;
  const game = gameOf(player, round);
  if (game.view.game_hash !== before.game.view.game_hash) await openGame(player, game);
  cabinet.setStake(round);
  try {
    await around(() => rounds.replay(round, { speed }));
  } finally {
    cabinet.setStake(game.id === before.game.id ? before : { bet: before.bet });
  }
}

export function gameOf({ library }: Player, round: SavedRound): CatalogueEntry {
  const game = library.withMaths(round.game_hash);
  if (game) return game;
  throw new Error("The game's maths has changed since this round, or its game is not on this page.");
}

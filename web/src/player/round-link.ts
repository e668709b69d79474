/** A link that replays one round: its draws, the hash of its maths, and the game if others lack it. */
import type { CatalogueEntry } from "../protocol/game";
import { packFragment, unpackFragment } from "./fragment";
import type { Library } from "./library";
import { isRecipe, type Recipe } from "./save";
import { isText } from "./shapes";

export interface LinkedRound extends Recipe {
  /** The game file's text, unless it is a shipped game as it ships. */
  file?: string;
}

/** A visitor keeps how money is written, and none of the sender's other settings. */
const SHARED_PARAMETERS = ["currency", "locale"];

export async function roundLink(recipe: Recipe, game: CatalogueEntry, library: Library): Promise<string> {
  const { game_hash, bet, lines, scenario, draws } = recipe;
  const isShipped = game.summary !== null && library.original(game)?.text === game.text;
  const file = isShipped ? undefined : game.text;
  const round: LinkedRound = { game: game.id, game_hash, bet, lines, scenario, draws, file };
  return sharedAddress() + (await packFragment("round", JSON.stringify(round)));
}

/** Null if the fragment holds no round. */
export async function linkedRound(fragment: string): Promise<LinkedRound | null> {
  const text = await unpackFragment("round", fragment);
  if (text === null) return null;
  const round = parse(text);
  if (isRecipe(round) && (round.file === undefined || isText(round.file))) return round;
  throw new Error("This link is damaged: it does not describe a round.");
}

/** The page's address for someone else. */
export function sharedAddress(parameters: Record<string, string> = {}): string {
  const address = new URL(location.href);
  const kept = [...address.searchParams].filter(([name]) => SHARED_PARAMETERS.includes(name));
  address.search = String(new URLSearchParams([...Object.entries(parameters), ...kept]));
  address.hash = "";
  return address.href;
}

const LOOPBACK = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_NETWORK = /^([^.]+|.+\.local|(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** Null if anyone can reach the page. */
export function localAddressWarning(): string | null {
  if (LOOPBACK.test(location.hostname)) {
    return "This is a local address: others cannot open the link. Host the demo, or download it and send the file.";
  }
  if (PRIVATE_NETWORK.test(location.hostname)) {
    return "This is a local address: others cannot open the link unless they are on this network.";
  }
  return null;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

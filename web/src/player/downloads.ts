/** The game on the stage, with its branding, as a file. */
import { demoFile } from "../protocol/download";
import { download } from "../shared/dom";
import { slugOf } from "./library";
import type { Player } from "./player";

export async function downloadDemo({ store, tell, report }: Player): Promise<void> {
  const { game } = store.state;
  const name = `${slugOf(game.view)}.html`;
  try {
    download(await demoFile(game), name);
    tell(`Saved as ${name}. The file holds the whole game, reel strips included.`);
  } catch (error) {
    report(error);
  }
}

export function downloadGameFile({ store }: Player): void {
  const { text, view } = store.state.game;
  download(new Blob([text], { type: "application/json" }), `${slugOf(view)}.json`);
}

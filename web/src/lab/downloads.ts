/** The files made from the last good game. */

import { slugOf } from "../player/library";
import { download } from "../shared/download";
import { sheetArt } from "../skins";
import type { Lab } from "./lab";

const TYPES = {
  ".html": "text/html",
  ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export async function downloadGame(lab: Lab): Promise<void> {
  const { text, view } = await lab.pricing.goodGame();
  download(new Blob([text], { type: "application/json" }), `${slugOf(view)}.json`);
}

export async function downloadSheet(lab: Lab, suffix: keyof typeof TYPES): Promise<void> {
  const { figures, text, view } = await lab.pricing.goodGameWithSheet();
  const data = atob(await lab.lanes.quick.call("sheet_file", { figures, game: text, suffix }));
  const bytes = Uint8Array.from(data, (character) => character.charCodeAt(0));
  download(new Blob([bytes], { type: TYPES[suffix] }), `${slugOf(view)}-par${suffix}`);
}

export async function downloadGameSheet(lab: Lab): Promise<void> {
  const { figures, text, view } = await lab.pricing.goodGameWithSheet();
  const page = await lab.lanes.quick.call("game_sheet", { figures, game: text, ...(await sheetArt(view)) });
  download(new Blob([page], { type: TYPES[".html"] }), `${slugOf(view)}-game-sheet.html`);
}

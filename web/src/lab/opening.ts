/** Games that come from outside. Each is checked before it takes the draft's place, and can be undone. */

import { unpackFragment } from "../player/fragment";
import { RefusalError } from "../protocol/errors";
import { checkTheme } from "../skins";
import { MOST_BYTES } from "./game-file";
import { tuned } from "./jobs";
import type { Lab } from "./lab";

const SPREADSHEET = /\.(csv|tsv|txt|xls[xm]?|ods)$/i;
export const FILE_TYPES = ".json,.csv,.tsv,.txt,.xlsx";

export async function openFile(lab: Lab, file: File): Promise<void> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 4 MB.`);
  if (SPREADSHEET.test(file.name)) return openStrips(lab, file);
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Open a JSON game file, or a CSV or XLSX of strips.`);
  }
  await lab.expect(openGame(lab, text, file.name));
}

export async function openLink(lab: Lab): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  const text = await unpackFragment("game", fragment);
  if (text === null) throw new Error("This link holds no game. Ask for it again.");
  await lab.expect(openGame(lab, text, "The linked game"));
  // Left in the address, it would replace later edits at each reload.
  if (location.hash === fragment) history.replaceState(null, "", location.pathname + location.search);
}

async function openGame(lab: Lab, text: string, source: string): Promise<void> {
  const hadEdits = lab.state.draft.text !== lab.state.draft.start;
  lab.update({ notice: { text: `${source} is opening…`, isPending: true } });
  try {
    const game = await playable(lab, text);
    lab.replace(game, game);
    const undoable = hadEdits ? " Undo brings back your draft." : "";
    lab.update({ notice: { text: `${source} is open.${undoable}` } });
  } catch (error) {
    lab.update({ notice: null });
    if (!(error instanceof RefusalError)) throw error;
    const run = () => {
      lab.replace(text);
      lab.update({ notice: null });
    };
    const action = text.length <= MOST_BYTES ? { label: "Mend it here", run } : undefined;
    lab.update({ notice: { text: `${source} was not opened. ${error.message}`, isError: true, action } });
  }
}

/** A file with a target and no strips is given some. */
async function playable(lab: Lab, game: string): Promise<string> {
  try {
    await checkTheme(await lab.quick.call("describe", { game }));
    return game;
  } catch (error) {
    if (error instanceof RefusalError && error.place?.join() === "target") return tuned(lab, game, null);
    throw error;
  }
}

async function openStrips(lab: Lab, file: File): Promise<void> {
  const [data, { text }] = [await base64Of(file), await lab.goodGame()];
  const game = await lab.quick.call("with_strips", { game: text, data, name: file.name });
  await lab.quick.call("describe", { game }).catch((error) => {
    throw error instanceof RefusalError
      ? new Error(`${file.name} does not suit this game. ${error.message}`)
      : error;
  });
  lab.replace(game);
  lab.update({ notice: { text: `The base strips are now those of ${file.name}.` } });
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

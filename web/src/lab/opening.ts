/** Games that come from outside. Each is checked before it takes the draft's place, and can be undone. */

import { unpackFragment } from "../player/fragment";
import { RefusalError } from "../protocol/errors";
import { checkTheme } from "../skins";
import { MOST_BYTES } from "./game-file";
import type { Lab } from "./lab";

const SPREADSHEET = /\.(csv|tsv|txt|xls[xm]?|ods)$/i;
export const FILE_TYPES = ".json,.csv,.tsv,.txt,.xlsx";

export async function openFile(lab: Lab, file: File): Promise<void> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 4 MB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read.`);
  });
  if (SPREADSHEET.test(file.name)) return openStrips(lab, bytes, file.name);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Open a JSON game file, or a CSV or XLSX of strips.`);
  }
  await lab.pricing.expect(openGame(lab, text, file.name));
}

export async function openLink(lab: Lab): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  const text = await unpackFragment("game", fragment);
  if (text === null) throw new Error("This link holds no game. Ask for it again.");
  await lab.pricing.expect(openGame(lab, text, "The linked game"));
  // Left in the address, it would replace later edits at each reload.
  if (location.hash === fragment) history.replaceState(null, "", location.pathname + location.search);
}

async function openGame(lab: Lab, text: string, source: string): Promise<void> {
  const { draft, notices } = lab;
  const hadEdits = draft.version.value.text !== draft.version.value.start;
  notices.show({ text: `${source} is opening…`, isPending: true });
  try {
    const game = await playable(lab, text);
    draft.replace(game, game);
    notices.show({ text: `${source} is open.${hadEdits ? " Undo brings back your draft." : ""}` });
  } catch (error) {
    notices.dismiss();
    if (!(error instanceof RefusalError)) throw error;
    const run = (): void => {
      notices.dismiss();
      draft.replace(text);
    };
    const action = text.length <= MOST_BYTES ? { label: "Mend it here", run } : undefined;
    notices.show({ text: `${source} was not opened. ${error.message}`, isError: true, action });
  }
}

/** A file with a target and no strips is given some. */
async function playable({ lanes, jobs }: Lab, game: string): Promise<string> {
  try {
    await checkTheme(await lanes.quick.call("describe", { game }));
    return game;
  } catch (error) {
    if (error instanceof RefusalError && error.place?.join() === "target") return jobs.tuned(game, null);
    throw error;
  }
}

async function openStrips(
  { draft, lanes, notices, pricing }: Lab,
  bytes: ArrayBuffer,
  name: string,
): Promise<void> {
  const data = btoa(new Uint8Array(bytes).reduce((binary, byte) => binary + String.fromCharCode(byte), ""));
  const { text } = await pricing.goodGame();
  const game = await lanes.quick.call("with_strips", { game: text, data, name });
  await lanes.quick.call("describe", { game }).catch((error) => {
    throw error instanceof RefusalError
      ? new Error(`${name} does not suit this game. ${error.message}`)
      : error;
  });
  draft.revise(game);
  notices.show({ text: `The base strips are now those of ${name}.` });
}

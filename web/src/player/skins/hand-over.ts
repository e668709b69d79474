/** What an art team hands over, dropped or chosen: a folder, a zip, or a few loose files. */

import { messages } from "../../i18n/messages";
import type { CatalogueEntry } from "../../protocol/types";
import { importAgain } from "../../shared/import-again";
import { excerpt } from "../../shared/text";
import type { ClientSkin } from "../../skins/client/client-skin";
import { type Maths, templateName } from "../library";
import type { HandedFile } from "./archive";
import { MAX_NAME_LENGTH } from "./packing";

const say = messages("handOver", {
  badZip: "{name} could not be unpacked. It is damaged, or has a password.",
  badFile:
    "{name} could not be read. It may have been moved or changed, or its zip may be damaged or have a password.",
});

/** One past the limit that the maths states, which is enough for it to refuse. */
const MOST_LISTED = 10_001;

export interface HandOver {
  /** Of the folder or the zip; null for loose files. */
  name: string | null;
  files: HandedFile[];
}

/** The bytes are copied, since a `File` cannot be read once an artist has saved over it. */
function handed(file: File, path: string): HandedFile {
  return { path, size: file.size, read: async () => new Blob([await file.arrayBuffer()]) };
}

async function listed(files: AsyncIterable<HandedFile>): Promise<HandedFile[]> {
  const list: HandedFile[] = [];
  for await (const file of files) if (list.push(file) === MOST_LISTED) break;
  return list;
}

export const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);

export async function chosenFiles(files: File[]): Promise<HandOver> {
  const [first] = files;
  if (files.length === 1 && first && isZip(first)) {
    const { filesInZip } = await importAgain(() => import("./archive"));
    const inside = await listed(filesInZip(first)).catch(() => {
      throw new Error(say("badZip", { name: excerpt(first.name) }));
    });
    return { name: first.name.replace(/\.zip$/i, ""), files: inside };
  }
  return {
    name: first?.webkitRelativePath?.split("/")[0] || null,
    files: files.slice(0, MOST_LISTED).map((file) => handed(file, file.webkitRelativePath || file.name)),
  };
}

/** Call it during the drop's event, after which the browser withdraws what was dropped. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<HandOver> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find(({ isDirectory }) => isDirectory);
  if (!folder) return chosenFiles([...files]);
  return { name: entries.length === 1 ? folder.name : null, files: await listed(filesUnder(entries)) };
}

async function* filesUnder(entries: FileSystemEntry[]): AsyncGenerator<HandedFile> {
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) {
      const file = await new Promise<File>((...then) => (entry as FileSystemFileEntry).file(...then));
      yield handed(file, entry.fullPath.slice(1));
      continue;
    }
    // A reader gives a hundred at a time, and then none.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = (): Promise<FileSystemEntry[]> => new Promise((...then) => reader.readEntries(...then));
    for (let batch = await more(); batch.length > 0; batch = await more()) yield* filesUnder(batch);
  }
}

/** Whether these are a few files to add to a skin, and no skin by themselves. */
export function areLoose({ name, files }: HandOver): boolean {
  return name === null && !files.some(({ path }) => /(^|\/)skin\.json$/i.test(path));
}

/** Lets loose files be named after the labels that a skin has given. */
export function withLabelsOf({ theme }: ClientSkin, { name, files }: HandOver): HandOver {
  const labels = Object.entries(theme.symbols ?? {}).map(([symbol, { label }]) => [
    symbol,
    label?.trim() || symbol,
  ]);
  const manifest = new Blob([JSON.stringify({ labels: Object.fromEntries(labels) })]);
  return { name, files: [...files, { path: "skin.json", size: manifest.size, read: async () => manifest }] };
}

/** Has the maths match the files to a game, and then reads those that can be used. */
export async function skinFrom(
  { name, files }: HandOver,
  game: CatalogueEntry,
  maths: Maths,
): Promise<ClientSkin> {
  const read = (file: HandedFile): Promise<Blob> =>
    file.read().catch(() => {
      throw new Error(say("badFile", { name: excerpt(file.path) }));
    });
  const sizes = Object.fromEntries(files.map(({ path, size }) => [path, size]));
  const manifestPath = await maths.call("find_manifest", { sizes });
  const file = files.find(({ path }) => path === manifestPath);
  const manifest = file && [...new Uint8Array(await (await read(file)).arrayBuffer())];
  const sheet = await maths.call("match_skin", { game: game.text, sizes, manifest, game_id: game.id });
  const contents: Record<string, Blob> = {};
  for (const file of files) if (Object.hasOwn(sheet.media, file.path)) contents[file.path] = await read(file);
  // A folder that still has the name that we gave it would name every client alike.
  const ownName = name?.startsWith(templateName(game.view)) ? undefined : name?.trim();
  const wanted = sheet.name ?? (ownName || sheet.theme.title?.trim() || game.id);
  return { ...sheet, name: wanted.slice(0, MAX_NAME_LENGTH).trim(), game: game.id, files: contents };
}

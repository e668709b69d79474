/** A game, with its branding, as a file. */
import { messages } from "../i18n/messages";
import { ofThisExport } from "../offline/copy";
import { demoFile } from "../protocol/download";
import type { CatalogueEntry } from "../protocol/types";
import { download } from "../shared/download";
import { importAgain } from "../shared/import-again";
import { skinOn, undressed } from "../skins/client/client-skin";
import { slugOf, templateName } from "./library";
import type { Notices } from "./notices";
import type { PageParameters } from "./parameters";
import { packed } from "./skins/packing";

const say = messages("downloads", {
  saved: "Saved as {name}. The file holds the whole game, reel strips included.",
  offline: "The demo could not be downloaded. Check the connection, and try again.",
});

interface Parts {
  notices: Pick<Notices, "tell">;
  parameters: Pick<PageParameters, "market">;
}

export async function downloadDemo(game: CatalogueEntry, { notices, parameters }: Parts): Promise<void> {
  const name = `${slugOf(game.view)}.html`;
  const skin = skinOn(game.view);
  const offer = {
    games: [undressed(game)],
    skin: skin && (await packed(skin)),
    market: parameters.market.id || undefined,
  };
  const file = await demoFile(offer, ofThisExport("standalone.html")).catch((error) => {
    // This is how `fetch` says that no reply came.
    throw error instanceof TypeError ? new Error(say("offline")) : error;
  });
  download(file, name);
  notices.tell(say("saved", { name }));
}

/** A zip of one folder, to paint over and drop back. */
export async function downloadSkin({ id, view }: CatalogueEntry): Promise<void> {
  const [{ templateOf }, { zipOf }] = await Promise.all([
    importAgain(() => import("../skins/client/template")),
    importAgain(() => import("./skins/archive")),
  ]);
  const folder = templateName(view);
  const files = [...(await templateOf(view, id))].map(([name, file]) => [`${folder}/${name}`, file] as const);
  download(await zipOf(new Map(files)), `${folder}.zip`);
}

export function downloadGameFile({ text, view }: CatalogueEntry): void {
  download(new Blob([text], { type: "application/json" }), `${slugOf(view)}.json`);
}

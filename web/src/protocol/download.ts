/** The demo as one HTML file: the same file as `py-maths export GAME -o FILE.html` writes. */

import { ProtocolError } from "./errors";
import { type Catalogue, readSettings, settingsElement, site } from "./site";

/** A page that is itself one file is its own template, so it is copied before the player changes it. */
const original = site.runtime.worker.startsWith("data:") ? (document.cloneNode(true) as Document) : null;

async function template(address: string): Promise<Document> {
  if (original) {
    // The guard had hidden it by the time of the copy.
    original.getElementById("not-started")?.removeAttribute("hidden");
    return original;
  }
  const response = await fetch(address);
  if (!response.ok) throw new ProtocolError("noTemplate", { status: response.status });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** A language that this page has fixed stays fixed. */
export async function demoFile(
  offer: Pick<Catalogue, "games" | "skin" | "market">,
  templateAddress: string,
): Promise<Blob> {
  const page = await template(templateAddress);
  const settings = { ...readSettings(page), ...offer, lang: site.lang, languages: site.languages };
  settingsElement(page).textContent = JSON.stringify(settings).replaceAll("<", "\\u003c");
  return new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
}

/** The links by which the last good game leaves the lab. */

import { packFragment } from "../player/fragment";
import { localAddressWarning } from "../player/round-link";
import type { Lab } from "./lab";

export const PAGES = { lab: "./", player: "../" };

async function address(lab: Lab, page: string): Promise<string> {
  const { text } = await lab.pricing.goodGame();
  return new URL(page + (await packFragment("game", text)), location.href).href;
}

export async function play(lab: Lab, scenario?: string): Promise<void> {
  const link = await address(lab, PAGES.player + (scenario ? `?${new URLSearchParams({ scenario })}` : ""));
  const tab = window.open(link);
  // With no opener, the browser may give the game a process of its own.
  if (tab) tab.opener = null;
  else lab.notices.show({ text: "The browser kept the new tab closed.", link });
}

export async function copyLink(lab: Lab, page: string): Promise<void> {
  const link = await address(lab, page);
  try {
    await navigator.clipboard.writeText(link);
    lab.notices.show({ text: `Link copied. It holds the whole game. ${localAddressWarning() ?? ""}` });
  } catch {
    lab.notices.show({ text: "The browser keeps the clipboard closed. Copy the link from here.", link });
  }
}

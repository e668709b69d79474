/** The symbols' own art, small, for the forms. */

import type { GameView } from "../../protocol/game";
import { h } from "../../shared/dom";
import { symbolPicture } from "../../skins";

const SIZE = 72;

export class Pictures {
  private urls = new Map<string, string>();
  private latest: GameView | null = null;

  of(name: string): HTMLElement {
    const url = this.urls.get(name);
    return url ? h("img", { class: "picture", src: url, alt: "" }) : h("span", { class: "picture" });
  }

  async draw(view: GameView): Promise<void> {
    this.latest = view;
    const blobs = await Promise.all(
      view.symbols.map(async ({ name }) => {
        const canvas = await symbolPicture(view, name, SIZE);
        return [name, await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))] as const;
      }),
    );
    if (this.latest !== view) return;
    for (const url of this.urls.values()) URL.revokeObjectURL(url);
    this.urls = new Map(blobs.flatMap(([name, blob]) => (blob ? [[name, URL.createObjectURL(blob)]] : [])));
  }
}

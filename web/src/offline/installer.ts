/** Putting the site on a home screen. */
import { signal } from "@preact/signals";

type Offer = Event & { prompt(): Promise<unknown> };

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** An iPad or an iPhone installs only from its Share menu. Safari on a Mac has `standalone` too, but no touch. */
export function installsByShareMenu(): boolean {
  return "standalone" in navigator && navigator.maxTouchPoints > 0 && !isInstalled();
}

export class Installer {
  /** The browser's offer to install the site, which can be taken up once. */
  readonly offer = signal<Offer | undefined>(undefined);

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      // Android's own banner would cover the controls.
      event.preventDefault();
      this.offer.value = event as Offer;
    });
    addEventListener("appinstalled", () => {
      this.offer.value = undefined;
    });
  }

  async install(): Promise<void> {
    const offer = this.offer.value;
    this.offer.value = undefined;
    await offer?.prompt();
  }
}

/** The game that plays beside the editor: the player's own page, in a frame, handed each good game. */
import { computed, effect, signal } from "@preact/signals";
import type { Preview, PreviewHost, Showing } from "../player/preview/contract";
import type { HandOver } from "../player/skins/hand-over";
import type { Theme } from "../protocol/types";
import { DraftSkins } from "./draft-skins";
import type { Drafts } from "./drafts";
import type { Notices } from "./notices";
import type { Pricing } from "./pricing";

export const PLAY_TAB = "Play";
export const CHARTS_TAB = "Charts";

/** The game is drawn on the thread that takes the keys, so it waits for a pause in them. */
const TYPING_PAUSE_MS = 150;

const MAKING_DEMO = { text: "The demo is being made…", isPending: true };

export const NOT_LOADED =
  "The player could not be loaded. Check the connection, and that the host lets this site frame its own pages.";

export class LiveGame {
  /** The tab on show beside the editor. */
  readonly tab = signal(CHARTS_TAB);
  readonly isShown = computed(() => this.tab.value === PLAY_TAB);
  readonly skins: DraftSkins;
  /** The frame is there for as long as this is. */
  readonly host = signal<PreviewHost | null>(null);
  readonly preview = signal<Preview | null>(null);
  readonly hasFailed = signal(false);
  private readonly showing = computed((): Showing | null => {
    const good = this.pricing.good.value;
    if (!good || this.pricing.isChecking.value) return null;
    return { text: good.text, view: good.view, draft: this.drafts.current.key, skin: this.skins.worn.value };
  });
  private loading: Promise<Preview> | undefined;
  private saving: Promise<void> | undefined;

  constructor(
    private readonly drafts: Drafts,
    private readonly pricing: Pricing,
    private readonly notices: Notices,
  ) {
    this.skins = new DraftSkins(drafts);
    // The player loads after the first price, and only once it is wanted.
    effect(() => {
      const showing = this.showing.value;
      if (showing && this.isShown.value && !this.hasFailed.value) this.load(showing).catch(() => {});
    });
    effect(() => this.preview.value?.setShown(this.isShown.value));
    effect(() => {
      const preview = this.showing.value && this.preview.value;
      const pause = setTimeout(() => preview?.follow(), TYPING_PAUSE_MS);
      return () => clearTimeout(pause);
    });
  }

  retry(): void {
    this.hasFailed.value = false;
  }

  async open(dialog: "showcase" | "rebrand"): Promise<void> {
    (await this.shown()).open(dialog);
  }

  async wear(files: Promise<HandOver>): Promise<void> {
    const skin = await files;
    (await this.shown()).wear(skin);
  }

  /** The last good game, in its skin, as one file. A second press meanwhile makes no second one. */
  downloadDemo(): Promise<void> {
    this.notices.show(MAKING_DEMO);
    this.saving ??= this.saveDemo().finally(() => {
      this.saving = undefined;
      if (this.notices.latest.value === MAKING_DEMO) this.notices.dismiss();
    });
    return this.saving;
  }

  private async saveDemo(): Promise<void> {
    const preview = await this.load(await this.judged());
    // A skin may still be on its way.
    await preview.follow();
    this.notices.show(await preview.saveDemo(await this.judged()));
  }

  private async shown(): Promise<Preview> {
    this.tab.value = PLAY_TAB;
    return this.load(await this.judged());
  }

  private async judged(): Promise<Showing> {
    const { text, view } = await this.pricing.goodGame();
    return { text, view, draft: this.drafts.current.key, skin: this.skins.worn.value };
  }

  private load(first: Showing): Promise<Preview> {
    this.loading ??= new Promise((resolve, reject) => {
      this.host.value = {
        first,
        wanted: () => this.showing.peek(),
        onReady: (preview) => {
          this.hasFailed.value = false;
          this.preview.value = preview;
          resolve(preview);
        },
        onFailure: () => {
          this.hasFailed.value = true;
          this.host.value = this.preview.value = null;
          this.loading = undefined;
          reject(new Error(NOT_LOADED));
        },
        onSkin: (draft, name) => this.skins.put(draft, name),
        onSkinRenamed: (old, name) => this.skins.rename(old, name),
        onTheme: (draft, theme) => this.rebrand(draft, theme),
      };
    });
    return this.loading;
  }

  private rebrand(key: string, theme: Theme): void {
    const { draft, current } = this.drafts;
    if (key === current.key && !this.pricing.fault.value && draft.version.value.fitsForms.value) {
      draft.change((file) => void Object.assign(file, { theme }));
    } else {
      this.notices.showError("The draft has a fault. Mend it before you change its looks.");
      void this.preview.value?.follow();
    }
  }
}

/** What the lab and the player in its frame ask of each other. They call each other directly, as only pages of one origin can. */
import type { CatalogueEntry, Theme } from "../../protocol/types";
import type { HandOver } from "../skins/hand-over";

/** A draft's last good game. */
export interface Showing extends Pick<CatalogueEntry, "text" | "view"> {
  /** The draft's key. */
  draft: string;
  /** The name of the skin that the draft wears. */
  skin: string | undefined;
}

export interface PreviewHost {
  /** The game to start with. */
  readonly first: Showing;
  /** Null while an edit waits for its verdict. */
  wanted(): Showing | null;
  onReady(preview: Preview): void;
  onFailure(): void;
  /** The user has put a skin on, renamed it or taken it off. */
  onSkin(draft: string, name: string | undefined): void;
  /** Other drafts may wear it too. */
  onSkinRenamed: (old: string, name: string) => void;
  /** The user has rebranded a game that wears no skin. */
  onTheme(draft: string, theme: Theme): void;
}

export interface Preview {
  /** Puts the wanted game on the stage. Resolves once that, and every change of its looks so far, is done. */
  follow(): Promise<void>;
  /** Out of sight it finishes its round at once, and then draws nothing. */
  setShown(isShown: boolean): void;
  open(dialog: "showcase" | "rebrand"): void;
  wear(skin: HandOver): void;
  /** Gives what to tell the user. */
  saveDemo(showing: Showing): Promise<{ text: string; isError: boolean }>;
}

export interface PreviewFrame extends Element {
  previewHost?: PreviewHost;
}

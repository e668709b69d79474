/** The player's save, kept in step with its shelf. Until `attach`, and once storage fails, it is in memory alone. */
import { messages } from "../i18n/messages";
import { isNewerSave, isSave, type Save } from "./save";
import type { OpenShelf, Shelf } from "./shelf";

const say = messages("saves", {
  blocked: "This browser blocks storage, so nothing is saved. You can still play.",
  damaged: "The saved game was damaged and could not be read, so it starts afresh.",
  newer: "The saved game is from a newer release. It is left alone, and nothing is saved.",
});

type Change = (save: Save) => Save;

export class SaveStore {
  private shelf: Shelf | null = null;

  constructor(
    public save: Save,
    private readonly openShelf: OpenShelf,
    private readonly warn: (message: string) => void,
  ) {}

  async attach(key: string, onChangeElsewhere: () => void): Promise<void> {
    const read = (): Promise<void> => this.update((save) => save);
    try {
      this.shelf = await this.openShelf(key, () => read().then(onChangeElsewhere));
    } catch {
      this.giveUp("blocked");
    }
    await read();
  }

  /** Applies a pure change to the latest save, whichever tab wrote that. */
  async update(change: Change): Promise<void> {
    const stored = this.shelf && (await this.store(this.shelf, change));
    this.save = stored ?? change(this.save);
  }

  /** Null if the shelf is of no more use. */
  private async store(shelf: Shelf, change: Change): Promise<Save | null> {
    let changed: Save | undefined;
    try {
      await shelf.swap((stored) => {
        if (isNewerSave(stored)) return stored;
        const isSound = isSave(stored);
        if (!isSound && stored !== undefined) this.warn(say("damaged"));
        changed = change(isSound ? stored : this.save);
        return changed;
      });
    } catch {
      return this.giveUp("blocked");
    }
    return changed ?? this.giveUp("newer");
  }

  private giveUp(reason: "blocked" | "newer"): null {
    this.shelf = null;
    this.warn(say(reason));
    return null;
  }
}

/**
 * Where a save lives. It is IndexedDB because a transaction there is atomic across tabs, which
 * localStorage is not.
 */
import { isNewerSave, isSave, type Save } from "./save";

const DATABASE = "py-maths";
const SAVES = "saves";

const BLOCKED = "This browser blocks storage, so nothing is saved. You can still play.";
const DAMAGED = "The saved game was damaged and could not be read, so it starts afresh.";
const NEWER = "The saved game is from a newer release. It is left alone, and nothing is saved.";

type Change = (save: Save) => Save;

export class SaveStore {
  private database: IDBDatabase | null = null;
  private otherTabs: BroadcastChannel | null = null;
  private key = "";

  /** Until `attach`, and whenever storage fails, the save is in memory alone. */
  constructor(
    public save: Save,
    private readonly warn: (message: string) => void,
  ) {}

  async attach(key: string, onChangeElsewhere: () => void): Promise<void> {
    this.key = key;
    try {
      this.database = await openDatabase();
    } catch {
      this.warn(BLOCKED);
      return;
    }
    await this.read();
    this.otherTabs = new BroadcastChannel(`${DATABASE}:${key}`);
    this.otherTabs.onmessage = () => this.read().then(onChangeElsewhere);
  }

  /** Applies a pure change to the latest save, whichever tab wrote that. */
  async update(change: Change): Promise<void> {
    await this.apply(change);
    this.otherTabs?.postMessage("changed");
  }

  private read(): Promise<void> {
    return this.apply((save) => save);
  }

  private async apply(change: Change): Promise<void> {
    if (this.database) {
      try {
        this.save = await this.transact(this.database, change);
        return;
      } catch (cause) {
        this.database = null;
        this.warn(cause === NEWER ? NEWER : BLOCKED);
      }
    }
    this.save = change(this.save);
  }

  private transact(database: IDBDatabase, change: Change): Promise<Save> {
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(SAVES, "readwrite");
      const saves = transaction.objectStore(SAVES);
      const request = saves.get(this.key);
      request.onsuccess = () => {
        const stored: unknown = request.result;
        if (isNewerSave(stored)) return reject(NEWER);
        const sound = isSave(stored);
        if (!sound && stored !== undefined) this.warn(DAMAGED);
        const changed = change(sound ? stored : this.save);
        if (changed !== stored) saves.put(changed, this.key);
        transaction.oncomplete = () => resolve(changed);
      };
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(SAVES);
    request.onsuccess = () => {
      // An open connection would block "clear site data" for as long as the tab lives.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

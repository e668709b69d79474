/** Keeps things by key. When it is full, the one that has gone longest unused makes way. */
export class LruCache<Item> {
  private readonly entries = new Map<string, { item: Item; lastUse: number }>();
  private uses = 0;

  constructor(private readonly capacity = Number.POSITIVE_INFINITY) {}

  get(key: string, make: () => Item): Item {
    const entry = this.entries.get(key) ?? this.add(key, make());
    entry.lastUse = ++this.uses;
    return entry.item;
  }

  private add(key: string, item: Item): { item: Item; lastUse: number } {
    if (this.entries.size >= this.capacity) {
      const [stalest] = [...this.entries].reduce((a, b) => (a[1].lastUse < b[1].lastUse ? a : b));
      this.entries.delete(stalest);
    }
    const entry = { item, lastUse: 0 };
    this.entries.set(key, entry);
    return entry;
  }
}

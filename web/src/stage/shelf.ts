/** Keeps things by key. When it is full, the one that has gone longest unused makes way. */
export class Shelf<Item> {
  private readonly items = new Map<string, Item>();

  constructor(private readonly capacity = Number.POSITIVE_INFINITY) {}

  get(key: string, make: () => Item): Item {
    const item = this.items.get(key) ?? make();
    this.items.delete(key);
    this.items.set(key, item);
    const [oldest = key] = this.items.keys();
    if (this.items.size > this.capacity) this.items.delete(oldest);
    return item;
  }
}

import type { Picture } from "../shared/canvas/pen";

/** Keeps pictures by key. When it is full, the one that has gone longest unused makes way. */
export class Shelf<Item = Picture> {
  private readonly pictures = new Map<string, Item>();

  constructor(private readonly capacity = Number.POSITIVE_INFINITY) {}

  get(key: string, make: () => Item): Item {
    const picture = this.pictures.get(key) ?? make();
    this.pictures.delete(key);
    this.pictures.set(key, picture);
    const [oldest = key] = this.pictures.keys();
    if (this.pictures.size > this.capacity) this.pictures.delete(oldest);
    return picture;
  }
}

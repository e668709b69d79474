/** How far the maths has loaded. The board is drawn, and a round can start, before it has. */
import { signal } from "@preact/signals";

export class Loading {
  readonly status = signal<"underWay" | "done" | "failed">("underWay");
  /** From 0 to 1. */
  readonly progress = signal(0);
}

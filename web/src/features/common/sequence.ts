/** Things that happen one after another, each at its own time on the clock. */

import type { Stage } from "../../stage/stage";

/** Runs `show` for each item, starting each `stagger` after the last, and waits for them all. */
export async function inTurn<Item>(
  stage: Stage,
  items: Item[],
  stagger: number,
  show: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  await Promise.all(items.map((item, index) => stage.wait(stagger * index).then(() => show(item, index))));
}

/** Calls `act` `count` times, evenly, the last as `duration` ends. */
export async function repeat(
  stage: Stage,
  count: number,
  duration: number,
  act: (index: number) => void,
): Promise<void> {
  for (let index = 0; index < count; index++) {
    await stage.wait(duration / count);
    act(index);
  }
}

/** Items in turn, for any whole index. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Error("There is nothing to choose from.");
  return item;
}

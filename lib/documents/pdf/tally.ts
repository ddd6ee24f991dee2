/** The key with the greatest weight in all, or undefined if there are no items. */
export function commonest<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
  weightOf: (item: Item) => number = () => 1,
): Key | undefined {
  const weights = new Map<Key, number>();
  let best: Key | undefined;
  let bestWeight = -1;
  for (const item of items) {
    const key = keyOf(item);
    const weight = (weights.get(key) ?? 0) + weightOf(item);
    weights.set(key, weight);
    if (weight > bestWeight) [best, bestWeight] = [key, weight];
  }
  return best;
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Divides a list wherever `belongs` says that an item is no part of the run before it. */
export function runsOf<Item>(
  items: Item[],
  belongs: (item: Item, run: Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongs(item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** How many of the latest batches, chapters and runs a chart of past answers covers. */
export const RECENT = 30;

/** One count for each row and series. */
export interface Figures {
  series: string[];
  rows: { label: string; counts: number[]; note?: string }[];
}

export interface Limited {
  /** Whether older batches, chapters or runs were left out. */
  isCut: boolean;
}

export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

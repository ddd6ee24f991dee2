/** A chart reads no more records than this, the latest first, however old the project. */
export const MOST_RECORDS = 5000;

/** One count for each row and series. */
export interface Figures {
  series: string[];
  rows: { label: string; counts: number[]; note?: string }[];
}

export interface Limited {
  /** Whether older records were left out. */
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

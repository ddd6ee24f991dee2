export const MOST_IN_ONE_CALL = 20;
const WIDEST_WINDOW = 15;
const OVERLAP = 3;

/** One window for up to 20 items. Past that, even windows of 10 to 15 that share 3 or more with the next. */
export function windowsOf<Item>(items: Item[]): Item[][] {
  if (items.length <= MOST_IN_ONE_CALL) return [items];
  const count = Math.ceil((items.length - OVERLAP) / (WIDEST_WINDOW - OVERLAP));
  const width = Math.ceil((items.length - OVERLAP) / count) + OVERLAP;
  const stride = (items.length - width) / (count - 1);
  return Array.from({ length: count }, (_, at) => {
    const start = Math.round(at * stride);
    return items.slice(start, start + width);
  });
}

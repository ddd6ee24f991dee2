/** Gives C1, C2 and so on from after the highest ever used, since an export may name a dropped claim. */
export function labelMaker(prefix: string, labels: string[]): () => string {
  const ours = new RegExp(`^${prefix}(\\d{1,9})$`);
  let last = labels.reduce((highest, label) => {
    return Math.max(highest, Number(ours.exec(label)?.[1] ?? 0));
  }, 0);
  return () => {
    last += 1;
    return `${prefix}${last}`;
  };
}

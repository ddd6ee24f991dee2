/** Two things are alike when this gives both the same key. Null is like nothing. */
export type Likeness<Thing> = (thing: Thing) => string | null;

/**
 * Gives each of `later` its partner among `earlier`, or undefined. Likenesses are tried from the
 * first to the last, each on what the ones before left over, and equals pair off in order.
 */
export function pairUp<Thing, Earlier extends Thing>(
  earlier: readonly Earlier[],
  later: readonly Thing[],
  likenesses: readonly Likeness<Thing>[],
): (Earlier | undefined)[] {
  const partners = later.map((): Earlier | undefined => undefined);
  const unpaired = new Set(earlier);

  for (const keyOf of likenesses) {
    const waiting = new Map<string | null, Earlier[]>();
    for (const thing of unpaired) {
      const key = keyOf(thing);
      const alike = waiting.get(key) ?? [];
      alike.push(thing);
      if (key !== null) waiting.set(key, alike);
    }
    later.forEach((thing, index) => {
      if (partners[index]) return;
      const partner = waiting.get(keyOf(thing))?.shift();
      if (!partner) return;
      partners[index] = partner;
      unpaired.delete(partner);
    });
  }
  return partners;
}

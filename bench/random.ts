import { itemAt } from "@/lib/text/item-at";

/** A seeded generator (Lehmer's), so that every run measures the same work. */
export class Random {
  private static readonly MODULUS = 2 ** 31 - 1;

  constructor(private state: number) {}

  /** Above 0 and below 1. */
  fraction(): number {
    this.state = (this.state * 16_807) % Random.MODULUS;
    return this.state / Random.MODULUS;
  }

  /** A whole number, `least` and `most` included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.fraction() }))
      .sort((first, second) => first.rank - second.rank)
      .map(({ item }) => item);
  }
}

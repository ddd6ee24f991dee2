import { itemAt } from "@/lib/text/item-at";

const NOWHERE = new Uint32Array();

/**
 * For each term, the positions of the passages that have it, in order. They are packed into one
 * array, since most terms stand once or twice and an array each would take ten times the text.
 */
export class TermPositions {
  /** Where a term's count is in `packed`. Its positions follow. */
  private readonly starts = new Map<string, number>();
  private readonly packed: Uint32Array;

  constructor(byTerm: Map<string, number[]>) {
    const packed: number[] = [];
    for (const [term, positions] of byTerm) {
      this.starts.set(term, packed.length);
      packed.push(positions.length);
      for (const position of positions) packed.push(position);
    }
    this.packed = Uint32Array.from(packed);
  }

  has(term: string): boolean {
    return this.starts.has(term);
  }

  count(term: string): number {
    const start = this.starts.get(term);
    return start === undefined ? 0 : itemAt(this.packed, start);
  }

  of(term: string): Uint32Array {
    const start = this.starts.get(term);
    if (start === undefined) return NOWHERE;
    return this.packed.subarray(start + 1, start + 1 + itemAt(this.packed, start));
  }
}

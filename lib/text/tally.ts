/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

/**
 * Weights added up in numbered cells. It does a Map's job several times faster, and clearing it
 * costs only as much as the cells that were used, so one tally serves every search of a source.
 */
export class Tally {
  private readonly weights: Float64Array;
  private readonly used: Int32Array;
  private usedCount = 0;

  constructor(readonly cells: number) {
    this.weights = new Float64Array(cells);
    this.used = new Int32Array(cells);
  }

  /** `weight` must be positive. */
  add(cell: number, weight: number): void {
    if (this.weights[cell] === 0) this.used[this.usedCount++] = cell;
    this.weights[cell]! += weight;
  }

  weightOf(cell: number): number {
    return this.weights[cell]!;
  }

  /** The cells with at least `share` of the greatest weight: heaviest first, then lowest. */
  leaders(share: number): number[] {
    const { weights, used, usedCount } = this;
    let greatest = 0;
    for (let index = 0; index < usedCount; index++) {
      greatest = Math.max(greatest, weights[used[index]!]!);
    }
    const leaders: number[] = [];
    for (let index = 0; index < usedCount; index++) {
      if (weights[used[index]!]! >= greatest * share) leaders.push(used[index]!);
    }
    return leaders.sort((first, second) => weights[second]! - weights[first]! || first - second);
  }

  clear(): void {
    while (this.usedCount > 0) this.weights[this.used[--this.usedCount]!] = 0;
  }
}

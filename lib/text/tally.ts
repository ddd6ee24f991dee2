/* eslint-disable @typescript-eslint/no-non-null-assertion -- inner loops over typed arrays, within bounds that are set here */

/**
 * Whole weights added up in numbered cells. It does a Map's job several times faster, and clearing
 * it costs only as much as the cells that were used, so one tally serves every search of a source.
 */
export class Tally {
  private readonly weights: Int32Array;
  private readonly used: Int32Array;
  private usedCount = 0;

  constructor(readonly cells: number) {
    this.weights = new Int32Array(cells + 1);
    this.used = new Int32Array(cells);
  }

  /** `cell` and `weight` must be positive. */
  add(cell: number, weight: number): void {
    if (this.weights[cell] === 0) this.used[this.usedCount++] = cell;
    this.weights[cell]! += weight;
  }

  /** A cell is weighed together with the next, so that no cell's edge divides what belongs together. */
  weightOf(cell: number): number {
    return this.weights[cell]! + this.weights[cell + 1]!;
  }

  /** The cells with at least `share` of the greatest weight: heaviest first, then lowest. */
  leaders(share: number): number[] {
    const { weights, used, usedCount } = this;
    let greatest = 0;
    for (let index = 0; index < usedCount; index++) {
      greatest = Math.max(greatest, this.weightOf(used[index]!));
    }
    const least = Math.ceil(greatest * share);
    const leaders: number[] = [];
    for (let index = 0; index < usedCount; index++) {
      const cell = used[index]!;
      if (weights[cell - 1] === 0 && weights[cell]! >= least) leaders.push(cell - 1);
      if (this.weightOf(cell) >= least) leaders.push(cell);
    }
    return leaders.sort(
      (first, second) => this.weightOf(second) - this.weightOf(first) || first - second,
    );
  }

  clear(): void {
    const { weights, used, usedCount } = this;
    for (let index = 0; index < usedCount; index++) weights[used[index]!] = 0;
    this.usedCount = 0;
  }
}

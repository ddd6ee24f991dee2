import { itemAt } from "@/lib/text/item-at";

type Work = () => unknown;

/**
 * The median time of each of two tasks, in milliseconds. They take turns, so that a change in the
 * machine's load falls on both and leaves their ratio alone.
 */
export function timeInTurns(first: Work, second: Work, rounds: number): [number, number] {
  const times = Array.from({ length: rounds }, () => [timeOf(first), timeOf(second)] as const);
  return [median(times.map(([time]) => time)), median(times.map(([, time]) => time))];
}

function timeOf(work: Work): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(values: number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return itemAt(sorted, Math.floor(sorted.length / 2));
}

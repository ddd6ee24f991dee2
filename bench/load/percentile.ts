import { itemAt } from "@/lib/text/item-at";
import type { Figure } from "../figures";

/** By the nearest rank. */
function percentile(times: number[], percent: number): number {
  const sorted = times.toSorted((one, other) => one - other);
  return itemAt(sorted, Math.ceil((sorted.length * percent) / 100) - 1);
}

export function timeFigure(what: string, times: number[], atMost: number): Figure {
  const [median, longest] = [50, 100].map((percent) => percentile(times, percent).toFixed(0));
  return {
    name: `${what}, ms at the 95th percentile`,
    value: percentile(times, 95),
    target: { atMost },
    detail: `median ${median}, longest ${longest}, of ${times.length}`,
  };
}

export interface Figure {
  name: string;
  value: number;
  target: { atLeast: number } | { atMost: number };
  /** The measurements that the value was worked out from. */
  detail: string;
}

export function holds({ value, target }: Figure): boolean {
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}

export function figureLine(figure: Figure): string {
  const { name, value, target, detail } = figure;
  const goal = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  const verdict = holds(figure) ? "ok   " : "SHORT";
  return `${verdict} ${name}: ${value.toFixed(1)} (${goal}; ${detail})`;
}

// The browser imports this too.

export function shareOf(quotes: number, percent: number): number {
  return Math.ceil((quotes * percent) / 100);
}

// How many bad quotes a sample could have missed. The browser imports this too.
import { itemAt } from "@/lib/text/item-at";

export interface Sampled {
  quotes: number;
  drawn: number;
  /** Among those drawn. */
  failures: number;
}

/** A chance of exactly 5 in 100 is within 95% confidence, whichever way its logarithms round. */
const ROUNDING = 1e-9;

const logFactorials = [0];

function logFactorial(count: number): number {
  for (let next = logFactorials.length; next <= count; next += 1) {
    logFactorials.push(itemAt(logFactorials, next - 1) + Math.log(next));
  }
  return itemAt(logFactorials, count);
}

function logChoose(all: number, chosen: number): number {
  if (chosen < 0 || chosen > all) return -Infinity;
  return logFactorial(all) - logFactorial(chosen) - logFactorial(all - chosen);
}

function sumUpTo(last: number, logTerm: (count: number) => number): number {
  let sum = 0;
  for (let count = 0; count <= last; count += 1) sum += Math.exp(logTerm(count));
  return sum;
}

/** Hypergeometric: the chance that the draw meets no more than its failures, were `bad` quotes bad. */
export function chanceOfSoFew({ quotes, drawn, failures }: Sampled, bad: number): number {
  return sumUpTo(failures, (met) => {
    return logChoose(bad, met) + logChoose(quotes - bad, drawn - met) - logChoose(quotes, drawn);
  });
}

/**
 * For several separate draws, where the chance depends on which of them the bad quotes are in. A
 * binomial at the lowest share is never below it (Hoeffding, 1956), except within one of the mean.
 */
function ceilingOnChance(rounds: Sampled[], failures: number, bad: number): number {
  const share = Math.min(...rounds.map(({ quotes, drawn }) => drawn / quotes));
  if (failures === 0) return (1 - share) ** bad;
  if (failures > bad * share - 1) return 1;
  return sumUpTo(failures, (met) => {
    return logChoose(bad, met) + met * Math.log(share) + (bad - met) * Math.log(1 - share);
  });
}

export function totalOf(rounds: Sampled[]): Sampled {
  const sum = (count: keyof Sampled): number => rounds.reduce((all, one) => all + one[count], 0);
  return { quotes: sum("quotes"), drawn: sum("drawn"), failures: sum("failures") };
}

/** The most bad quotes among those not drawn that the sample fails to rule out. */
export function mostMissed(rounds: Sampled[], confidence: number): number {
  // A round that was checked in full hides nothing, and tells nothing of the others.
  const partial = rounds.filter(({ quotes, drawn }) => drawn < quotes);
  const total = totalOf(partial);
  const { quotes, drawn, failures } = total;
  const isPlausible = (missed: number): boolean => {
    const bad = failures + missed;
    const chance =
      partial.length === 1 ? chanceOfSoFew(total, bad) : ceilingOnChance(partial, failures, bad);
    return chance > 1 - confidence / 100 + ROUNDING;
  };

  let [plausible, ruledOut] = [0, quotes - drawn + 1];
  while (ruledOut - plausible > 1) {
    const middle = Math.floor((plausible + ruledOut) / 2);
    if (isPlausible(middle)) plausible = middle;
    else ruledOut = middle;
  }
  return plausible;
}

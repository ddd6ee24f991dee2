import { mentionsIn, valuesIn } from "@/lib/checks/distillate/numbers";
import { findNegations } from "@/lib/checks/meaning/lexicon";
import { termsOf } from "@/lib/checks/support/terms";
import { tokenize } from "@/lib/text/tokens";

/** The cosine of two texts' sets of terms, from 0 to 1. */
export function similarity(one: string, other: string): number {
  const [first, second] = [new Set(termsOf(one)), new Set(termsOf(other))];
  const shared = [...first].filter((term) => second.has(term)).length;
  return shared === 0 ? 0 : shared / Math.sqrt(first.size * second.size);
}

/** The numbers of `text` that `passage` does not give, as they are written. */
export function numbersLacking(text: string, passage: string): string[] {
  const given = valuesIn(passage);
  const lacking = mentionsIn(text).filter(({ values }) => !values.some((each) => given.has(each)));
  return [...new Set(lacking.map(({ written }) => written))];
}

function isNegative(text: string): boolean {
  return findNegations(tokenize(text)).length > 0;
}

/** A changed number or an added "not" hardly moves a similarity, and is what a reviewer must see. */
export function disagree(one: string, other: string): boolean {
  if (isNegative(one) !== isNegative(other)) return true;
  return numbersLacking(one, other).length > 0 && numbersLacking(other, one).length > 0;
}

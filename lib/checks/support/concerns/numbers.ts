import { mentionsIn, valuesIn } from "@/lib/checks/distillate/numbers";
import { findCues } from "@/lib/checks/meaning/lexicon";
import { shown } from "@/lib/checks/meaning/warning";
import {
  runsOf,
  spanOfWords,
  type Comparison,
  type EvidenceSentence,
  type Word,
  type Wording,
} from "@/lib/checks/support/comparison";
import { itemAt } from "@/lib/text/item-at";
import { overlaps, type Span } from "@/lib/text/span";
import { ELSEWHERE, finding, nowhere, type Finding } from "./concern";
import { valuesOf } from "./source-facts";

/** How far "about 60" may be from the source's figure, as a share of it. */
const ROUNDING = 0.1;
/** "Chapter 3" and "step 2" may point into the chapter itself, and state no amount. */
const POINTER = /^(?:chapter|section|step|table|figure|fig|page|pp?|part|lesson|module|item)s?$/;

interface Amount {
  span: Span;
  /** For each number in it, the values that it could have. */
  numbers: number[][];
  /** The term that says what is counted, such as "percent" or "bed". */
  unit: string | undefined;
  /** The word before it. */
  before: Word | undefined;
  isApproximate: boolean;
  isPointer: boolean;
}

/** "COVID-19" and "3D" are names. */
function isNumeral({ text }: Word): boolean {
  return !/^\p{L}.*\d|^\d[DG]$/u.test(text) && mentionsIn(text).length > 0;
}

/** "5 million" and "1 200" are one number each, and "11 2003" is two. */
function continuesNumber(previous: Word, word: Word): boolean {
  return (
    /^\p{L}/u.test(word.text) || (/^\d{1,3}$/.test(previous.text) && /^\d{3}\b/.test(word.text))
  );
}

/** "2018–19" ends in 2019. */
function withWholeYears(text: string): string {
  return text.replace(/\b(19|20)(\d\d)[-–/](\d\d)\b(?![-–/])/g, (range, century, from, to) =>
    Number(to) > Number(from) ? `${century}${from} to ${century}${to}` : range,
  );
}

function amountsIn(wording: Wording): Amount[] {
  const { text, words } = wording;
  const approximators = findCues(words, ["bounds", "approximators"]);
  return runsOf(wording, isNumeral, continuesNumber).flatMap((run): Amount[] => {
    const [first, last] = [words.indexOf(itemAt(run, 0)), words.indexOf(itemAt(run, -1))];
    const span = spanOfWords(run);
    const written = text.slice(...span);
    // "One" is more often a pronoun than a count.
    if (/^one\b(?! )/i.test(written)) return [];
    const next = text[span[1]] === " " ? words[last + 1] : undefined;
    return [
      {
        span,
        numbers: mentionsIn(withWholeYears(written)).map(({ values }) => values),
        unit: written.endsWith("%") ? "percent" : next?.terms[0],
        before: words[first - 1],
        isPointer: POINTER.test(words[first - 1]?.key ?? ""),
        isApproximate: approximators.some(
          (cue) => cue.last === first - 1 || cue.first === last + 1,
        ),
      },
    ];
  });
}

function isAmong(values: Set<number>, { numbers, isApproximate }: Amount): boolean {
  const isNear = (value: number): boolean =>
    [...values].some((other) => Math.abs(other - value) <= ROUNDING * other);
  return numbers.every((readings) =>
    readings.some((value) => values.has(value) || (isApproximate && isNear(value))),
  );
}

function valuesShown(sentences: EvidenceSentence[]): Set<number> {
  const joined = sentences.map(({ text, span }) => text.slice(...span)).join("; ");
  return valuesIn(`${joined}; ${withWholeYears(joined)}`);
}

/** The best sentence's own count of the same thing, unless the evidence has the claim's count too. */
function rivalOf(amount: Amount, evidence: EvidenceSentence[]): string | undefined {
  const [best] = evidence;
  const { unit } = amount;
  if (!best || unit === undefined) return undefined;
  const rival = amountsIn(best).find((other) => other.unit === unit);
  if (!rival) return undefined;
  // "11 kilograms" in another sentence does not bear out "11 percent".
  const withUnit = evidence.filter(({ terms }) => terms.includes(unit));
  return isAmong(valuesShown(withUnit), amount) ? undefined : shown(best.text, rival.span);
}

/**
 * The number that the best sentence has between the very same words, as 1998 for "October 28, 1999".
 * That another sentence happens to hold the claim's number helps only if it is used alike there,
 * and the claim says more than the best sentence does.
 */
function replacedIn({ claim, evidence }: Comparison, amount: Amount): string | undefined {
  const [best] = evidence;
  const { before, unit } = amount;
  // "In 1998" says too little to be the place of "in 1999".
  if (!best || !before || (unit === undefined && before.terms.length === 0)) return undefined;
  const follows = (other: Amount): boolean => other.before?.key === before.key;
  const replaced = amountsIn(best).find((other) => follows(other) && other.unit === unit);
  if (!replaced || isAmong(valuesShown([best]), amount)) return undefined;

  const theirs = shown(best.text, replaced.span);
  const others = claim.words.filter(({ start, end }) => !overlaps([start, end], amount.span));
  const isOtherwiseAllThere = others.every(({ terms }) =>
    terms.every((term) => best.terms.includes(term)),
  );
  if (isOtherwiseAllThere) return theirs;

  const usedAlike = evidence.flatMap(amountsIn).filter((other) => {
    return follows(other) || (unit !== undefined && other.unit === unit);
  });
  const values = new Set(usedAlike.flatMap(({ numbers }) => numbers.flat()));
  return isAmong(values, amount) ? undefined : theirs;
}

/** The numbers, in digits or in words, that the evidence lacks or gives otherwise. */
export function numberFindings(comparison: Comparison): Finding[] {
  const { claim, evidence, documents } = comparison;
  const amounts = amountsIn(claim);
  if (amounts.length === 0) return [];
  const values = valuesShown(evidence);

  return amounts.flatMap((amount): Finding[] => {
    const rival = amount.isPointer
      ? undefined
      : (rivalOf(amount, evidence) ?? replacedIn(comparison, amount));
    if (rival !== undefined) {
      const says = (words: string): string =>
        `The claim says ${words} where the evidence says ${rival}.`;
      return [finding("number", claim, amount.span, { says, isSerious: !amount.isApproximate })];
    }
    if (isAmong(values, amount)) return [];
    const isElsewhere = documents.some((document) => isAmong(valuesOf(document), amount));
    return [
      finding("number", claim, amount.span, isElsewhere ? ELSEWHERE : nowhere(!amount.isPointer)),
    ];
  });
}

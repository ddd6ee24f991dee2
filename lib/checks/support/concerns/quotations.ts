import { shown } from "@/lib/checks/meaning/warning";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import { BARE_ELLIPSIS } from "@/lib/checks/quote/judge";
import { OMISSION } from "@/lib/checks/quote/passage-text";
import type { QuoteRules } from "@/lib/checks/rules";
import type { Comparison } from "@/lib/checks/support/comparison";
import { STOP_WORDS } from "@/lib/checks/support/english";
import type { Span } from "@/lib/text/span";
import { tokenize } from "@/lib/text/tokens";
import { countWords } from "@/lib/text/words";
import { finding, type Finding } from "./concern";
import { quoteIndexOf } from "./source-facts";

/** A quotation in running prose takes its capital from the sentence, and has no set length. */
const RULES: QuoteRules = { maxWords: Infinity, minFragmentWords: 1, caseCounts: false };
/** Up to this many words are a term or a scare quote. */
const LONGEST_TERM = 2;

const QUOTED = new RegExp(
  [
    // Code comes first and captures nothing, so that the strings in it are passed over.
    /`[^`]*`/,
    /(?<![\p{L}\p{N}])"([^"]+)"/u,
    /“([^“”]+)[”"]|„([^„“”]+)[“”]|«([^«»]+)»|「([^「」]+)」/,
    // A single mark is an apostrophe unless it stands outside a word.
    /(?<![\p{L}\p{N}])['‘](?=\p{L})((?:[^'‘’]|['’](?=\p{L}))+)['’](?![\p{L}\p{N}])/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** The words inside each pair of marks, without the punctuation that the sentence put there. */
function quotedSpans(text: string): Span[] {
  return [...text.matchAll(QUOTED)].flatMap((match): Span[] => {
    const inside = match.slice(1).join("");
    const tokens = tokenize(inside);
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (!first || !last) return [];
    const start = inside[first.start - 1] === "[" ? first.start - 1 : first.start;
    const end = inside[last.end] === "]" ? last.end + 1 : last.end;
    return [[match.index + 1 + start, match.index + 1 + end]];
  });
}

function isTitle(quoted: string): boolean {
  const words = tokenize(quoted).filter(({ key }) => !STOP_WORDS.has(key));
  return words.filter(({ text }) => /^\p{Lu}/u.test(text)).length > words.length / 2;
}

/** Words in quotation marks that the quote check finds in none of the sources. */
export function quotationFindings({ claim, documents }: Comparison): Finding[] {
  return quotedSpans(claim.text).flatMap((span): Finding[] => {
    const quoted = claim.text.slice(...span);
    const quote = { text: quoted.replace(BARE_ELLIPSIS, OMISSION), locator: "" };
    const results = documents.map((document) => checkQuote(quoteIndexOf(document), quote, RULES));
    if (results.some(({ match }) => match !== null)) return [];

    const [nearest] = results
      .flatMap((result) => result.nearest ?? [])
      .sort((one, other) => other.similarity - one.similarity);
    const hint = nearest
      ? `; the nearest are ${shown(nearest.text, [0, nearest.text.length])}`
      : "";
    const hasSameWords = nearest?.changes.every(
      (change) => change === "punctuation" || change === "case",
    );
    return [
      finding("quotation", claim, span, {
        says: (words) => `No cited source has the quoted words ${words}${hint}.`,
        isSerious: countWords(quoted) > LONGEST_TERM && !isTitle(quoted) && !hasSameWords,
        isNowhere: true,
      }),
    ];
  });
}

import { accordingTo } from "@/lib/pipelines/attribution/rules/according-to";
import { cuesIn } from "@/lib/pipelines/attribution/rules/cues";
import { leadingReport } from "@/lib/pipelines/attribution/rules/leads";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName } from "@/lib/pipelines/attribution/rules/names";
import { hasQuotation, type Report } from "@/lib/pipelines/attribution/rules/report";
import { isLonePronoun } from "@/lib/pipelines/attribution/rules/subject";
import { tagReport } from "@/lib/pipelines/attribution/rules/tags";
import { spanOf, type Word } from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";
import { overlaps } from "@/lib/text/span";

/** A sentence of more words is a table or a list, and searching it would be slow. */
const LONGEST_SENTENCE = 200;
const THIRD_PARTY = "The quoted words may be those of someone whom the speaker quotes.";

/** Whether `inner` is all that `content` says, as in "Okafor said it was safe". */
function isWhole(content: Word[], inner: Report): boolean {
  const { mention, parts, evidence, isBorrowed, doubt } = inner;
  if (!mention || isBorrowed || doubt) return false;
  const said = parts.flat();
  const lead = content.filter((word) => word.end <= evidence[1] && !said.includes(word));
  const opensContent = [...mention.words, ...mention.role, ...said].includes(itemAt(content, 0));
  const isPerson = isName(mention.words) || (hasQuotation(said) && isLonePronoun(mention.words));
  return opensContent && !hasQuotation(lead) && isPerson;
}

/** A report of a report belongs to the one who spoke first. */
function innermost(outer: Report): Report {
  // Words that hold the outer cue, such as "denied that ...", would be found again without end.
  const contents = outer.parts.filter((part) => !overlaps(spanOf(part), outer.evidence));
  const inner = contents.flatMap(reportsIn);
  const [only] = inner;
  if (
    only &&
    inner.length === 1 &&
    outer.parts.length === 1 &&
    !outer.doubt &&
    isWhole(itemAt(contents, 0), only)
  ) {
    return { ...only, via: outer.mention };
  }
  const quotesAnother = inner.some(
    ({ parts, mention }) =>
      hasQuotation(parts.flat()) &&
      mention &&
      !isListed(mention.words[0], "personPronouns", "otherPronouns"),
  );
  return quotesAnother ? { doubt: THIRD_PARTY, ...outer } : outer;
}

function reportsIn(words: Word[]): Report[] {
  const cues = cuesIn(words);
  // A closing tag governs the whole sentence, with whatever other cues it holds.
  const tags = cues.flatMap(
    (cue) => (cue.kind === "source" ? accordingTo(words, cue) : tagReport(words, cue)) ?? [],
  );
  const reports = tags.slice(-1);
  for (const cue of cues) {
    const previous = reports.at(-1);
    const taken = Math.max(previous?.evidence[1] ?? 0, previous?.parts.flat().at(-1)?.end ?? 0);
    if (cue.kind === "source" || itemAt(words, cue.head).start < taken) continue;
    const report = leadingReport(words, cue, previous);
    if (report) reports.push(report);
  }
  return reports;
}

/** The reports in one sentence, in order. */
export function findReports(words: Word[]): Report[] {
  return words.length > LONGEST_SENTENCE ? [] : reportsIn(words).map(innermost);
}

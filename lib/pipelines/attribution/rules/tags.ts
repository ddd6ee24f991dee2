import { contentStart } from "@/lib/pipelines/attribution/rules/content";
import type { Cue } from "@/lib/pipelines/attribution/rules/cues";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName, mentionOf } from "@/lib/pipelines/attribution/rules/names";
import type { Report } from "@/lib/pipelines/attribution/rules/reports";
import { hasVerb, isPronoun, mentionIn, timeFrom } from "@/lib/pipelines/attribution/rules/subject";
import {
  isAdverb,
  isCapitalised,
  segmentsOf,
  spanOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";

const hasQuotation = (words: Word[]): boolean => words.some((word) => word.quotation);
const isStatement = (words: Word[]): boolean => hasQuotation(words) || hasVerb(words);

/** Where a speaker that starts at `start` ends, with the description that follows a name. */
function speakerEnd(words: Word[], start: number): number {
  const [first = [], ...others] = segmentsOf(words.slice(start));
  const quotation = first.findIndex((word) => word.quotation);
  if (quotation > 0) return start + quotation;
  let end = start + first.length;
  for (const [index, segment] of others.entries()) {
    const isRelative = isListed(segment[0], "relatives");
    const isParticiple =
      index < others.length - 1 &&
      /^[a-z]+(?:ed|ing)$/.test(segment[0]?.text ?? "") &&
      isCapitalised(words[end - 1]) &&
      start <= 4;
    if (!isRelative && !isParticiple && isStatement(segment)) break;
    // "According to Okafor, prices rise" needs its last segment for the claim.
    if (start <= 4 && index === others.length - 1 && !isStatement(words.slice(0, start))) break;
    end += segment.length;
  }
  return end;
}

/** Whether the words after a tag are still the speaker's, and not the writer's own addition. */
function resumes(before: Word[], after: Word[]): boolean {
  const [next] = after;
  if (!next || next.quotation) return next !== undefined;
  if (next.pause === "semicolon" || isListed(next, "relatives") || next.key.endsWith("ing"))
    return false;
  return (
    !hasQuotation(before.slice(-1)) &&
    !isListed(next, "conjunctions", "subordinators", "prepositions")
  );
}

function report(words: Word[], [from, to]: [number, number], speaker: Word[]): Report | null {
  const [before, after] = [words.slice(0, from), words.slice(to)];
  const goesOn = !isStatement(before) || resumes(before, after);
  const isOpener =
    before.length <= 2 && before.every((word) => isAdverb(word) || isListed(word, "conjunctions"));
  const parts = [isOpener ? [] : before, goesOn ? after : []].filter((part) => part.length > 0);
  const mention = mentionIn(speaker);
  if (!mention || parts.length === 0) return null;
  if (
    isListed(mention.words[0], "ownPronouns") &&
    mention.words.length === 1 &&
    !hasQuotation(parts.flat())
  )
    return null;
  return { parts, mention, evidence: spanOf(words.slice(from, to)) };
}

/** "According to Okafor, ..." and "..., according to Okafor." */
export function sourceReport(words: Word[], cue: Cue): Report | null {
  if (cue.end >= words.length) return null;
  const end = speakerEnd(words, cue.end);
  const speaker = words.slice(cue.end, end);
  const isLeading = !isStatement(words.slice(0, cue.start)) && cue.start <= 2;
  if (end < words.length || !isLeading) return report(words, [cue.start, end], speaker);

  // With no comma, the claim starts where the name stops.
  const nameEnd = speaker.findIndex(
    (word, at) => at > 0 && isCapitalised(speaker[at - 1]) && !isCapitalised(word),
  );
  const cut =
    nameEnd > 0
      ? nameEnd
      : speaker.findIndex(
          (word, at) => at > 0 && (isPronoun(word) || isListed(word, "determiners")),
        );
  return cut > 0 ? report(words, [cue.start, cue.end + cut], speaker.slice(0, cut)) : null;
}

/** "..., said Okafor." */
function invertedTag(words: Word[], cue: Cue): Report | null {
  const [before, next] = [words.slice(0, cue.head), words[cue.end]];
  if (!next || next.quotation || next.pause !== "none" || cue.start !== cue.head) return null;
  if (isListed(next, "prepositions", "subordinators", "personPronouns", "otherPronouns"))
    return null;
  const end = speakerEnd(words, cue.end);
  const speaker = words.slice(cue.end, end);
  const followsQuotation = before.at(-1)?.quotation !== undefined && before.length === 1;
  if (!followsQuotation) {
    const first = itemAt(segmentsOf(speaker), 0);
    const isSpeaker = !isStatement(first) && !isListed(segmentsOf(before).at(-1)?.[0], "relatives");
    const isSetOff =
      cue.head === 0
        ? words[end]?.quotation !== undefined
        : itemAt(words, cue.head).pause === "comma";
    const isAside = end < words.length && isName(mentionOf(first).words);
    const endsInName =
      end === words.length &&
      isCapitalised(first.at(-1)) &&
      !first.some((word) => isListed(word, "times"));
    if (!isSpeaker || !isSetOff || !(isStatement(before) || isAside || endsInName)) return null;
    if (!/^sa(?:ys|id)$/.test(itemAt(words, cue.head).key) && !hasQuotation(words)) return null;
  }
  return report(words, [cue.head, end], speaker);
}

/** Where the subject of "..., Okafor said" starts. */
function tagStart(words: Word[], cue: Cue): number | null {
  const before = words.slice(0, cue.start);
  const quotation = before.findLastIndex((word) => word.quotation);
  const afterQuotation = before.slice(quotation + 1);
  const isClosed =
    afterQuotation[0]?.pause === "comma" || before.length - afterQuotation.length === 1;
  if (quotation >= 0 && isClosed && !isListed(afterQuotation[0], "conjunctions", "relatives")) {
    return afterQuotation.length > 0 ? quotation + 1 : null;
  }
  const segments = segmentsOf(before);
  // A comma before the verb closes a description: "..., Okafor, the curator, said."
  const subject = segments.slice(itemAt(words, cue.start).pause === "none" ? -1 : -2).flat();
  const isClause =
    hasVerb(subject) || isListed(subject[0], "conjunctions", "relatives", "subordinators");
  return subject.length < before.length && !isClause ? before.length - subject.length : null;
}

/** "..., Okafor said." and "..., Okafor said, ...". */
export function tagReport(words: Word[], cue: Cue): Report | null {
  if (cue.kind === "noun" || cue.kind === "denying" || cue.isPassive || cue.isUnsaid) return null;
  if (cue.isParticiple && cue.start === cue.head) return null;
  const reportsAlone = cue.kind === "saying" || cue.kind === "telling";
  const closesSentence = cue.kind === "thatOnly" && cue.end === words.length;
  if (!reportsAlone && !closesSentence && !words[0]?.quotation) return null;
  const inverted = cue.kind === "telling" ? null : invertedTag(words, cue);
  const start = inverted ? null : tagStart(words, cue);
  if (start === null) return inverted;

  const [before, rest] = [words.slice(0, start), words.slice(cue.end)];
  const trailer = rest[0]?.pause === "none" ? itemAt(segmentsOf(rest), 0) : [];
  const isAdjunct =
    trailer.length === 0 ||
    cue.kind === "telling" ||
    isListed(trailer[0], "prepositions", "subordinators") ||
    isAdverb(trailer[0]) ||
    timeFrom(trailer, 0) > 0;
  const end = cue.end + trailer.length;
  const closesQuotation =
    before.at(-1)?.quotation !== undefined && !isListed(before[0], "prepositions");
  if (!isAdjunct || trailer.some(({ key }) => key === "that")) return null;
  if (!closesQuotation) {
    const leadsOn = contentStart(words, cue) !== null;
    const isInterruption = end < words.length && hasVerb(words.slice(end, end + 1));
    if (!isInterruption && (leadsOn || before.length < 3)) return null;
    // After a plural, "show" and "report" are verbs.
    const last = itemAt(words, cue.start - 1);
    const isSubject =
      isCapitalised(last) ||
      isPronoun(last) ||
      last.key.endsWith("s") ||
      isListed(last, "organisations");
    if (cue.mayBeNoun && !isSubject) return null;
  }
  return report(words, [start, end], words.slice(start, cue.start));
}

import { contentStart } from "@/lib/pipelines/attribution/rules/content";
import type { Cue } from "@/lib/pipelines/attribution/rules/cues";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName, mentionOf } from "@/lib/pipelines/attribution/rules/names";
import {
  hasQuotation,
  isStatement,
  type Report,
  reportAround,
  speakerEnd,
} from "@/lib/pipelines/attribution/rules/report";
import { hasVerb, isPronoun } from "@/lib/pipelines/attribution/rules/subject";
import {
  isAdverb,
  isCapitalised,
  segmentsOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { timeFrom } from "@/lib/pipelines/attribution/rules/verb-group";
import { itemAt } from "@/lib/text/item-at";

const SHORTEST_CLAIM = 3;

/** Tells "..., said Okafor" from "Okafor, the curator, said prices rose". */
function isInverted(words: Word[], cue: Cue, end: number): boolean {
  const before = words.slice(0, cue.head);
  if (before.length === 0) return words[end]?.quotation !== undefined;
  if (before.length === 1 && hasQuotation(before)) return true;

  const speaker = itemAt(segmentsOf(words.slice(cue.end, end)), 0);
  const mayInvert = isListed(words[cue.head], "inverting") || hasQuotation(before.slice(-1));
  const followsRelative =
    isListed(segmentsOf(before).at(-1)?.[0], "relatives") && !hasQuotation(before);
  const isSetOff = itemAt(words, cue.head).pause === "comma";
  if (!mayInvert || followsRelative || !isSetOff || isStatement(speaker)) return false;
  if (isStatement(before)) return true;
  if (end < words.length) return isName(mentionOf(speaker).words);
  return isCapitalised(speaker.at(-1)) && !speaker.some((word) => isListed(word, "times"));
}

function invertedTag(words: Word[], cue: Cue): Report | null {
  const next = words[cue.end];
  if (!next || next.quotation || next.pause !== "none" || cue.start !== cue.head) return null;
  if (isListed(next, "prepositions", "subordinators", "personPronouns", "otherPronouns")) {
    return null;
  }
  const end = speakerEnd(words, cue.end, false);
  if (!isInverted(words, cue, end)) return null;
  return reportAround(words, [cue.head, end], words.slice(cue.end, end));
}

/** Where the subject of "..., Okafor said" starts. */
function tagStart(words: Word[], cue: Cue): number | null {
  const before = words.slice(0, cue.start);
  const next = before.findLastIndex((word) => word.quotation) + 1;
  const endsInQuotation = next === 1 || (next > 0 && before[next]?.pause === "comma");
  const goesOn =
    isListed(before[next], "conjunctions", "relatives") ||
    (before[next]?.text.endsWith("ing") === true && !isCapitalised(before[next]));
  if (endsInQuotation && !goesOn) {
    return next < before.length ? next : null;
  }
  // A comma before the verb closes a description: "..., Okafor, the curator, said."
  const subject = segmentsOf(before)
    .slice(itemAt(words, cue.start).pause === "none" ? -1 : -2)
    .flat();
  const isClause =
    hasVerb(subject) || isListed(subject[0], "conjunctions", "relatives", "subordinators");
  return subject.length < before.length && !isClause ? before.length - subject.length : null;
}

/** Where a tag ends, after any "in a statement" or "on Monday". Null if a clause follows instead. */
function tagEnd(words: Word[], cue: Cue): number | null {
  const rest = words.slice(cue.end);
  if (rest[0]?.pause !== "none") return cue.end;
  const trailer = itemAt(segmentsOf(rest), 0);
  const isAdjunct =
    cue.kind === "telling" ||
    isListed(trailer[0], "prepositions", "subordinators") ||
    isAdverb(trailer[0]) ||
    timeFrom(trailer, 0) > 0;
  if (isListed(trailer[0], "conjunctions")) return cue.end;
  return isAdjunct && !trailer.some(({ key }) => key === "that") ? cue.end + trailer.length : null;
}

/** With no quotation before it, a tag has to show that it is not the start of a report. */
function closesParaphrase(words: Word[], cue: Cue, [start, end]: [number, number]): boolean {
  // After a name or a plural, "reports" and "show" are verbs.
  const last = itemAt(words, cue.start - 1);
  const isSubject =
    isCapitalised(last) ||
    isPronoun(last) ||
    last.key.endsWith("s") ||
    isListed(last, "organisations");
  if (cue.mayBeNoun && !isSubject) return false;
  const interrupts = hasVerb(words.slice(end, end + 1));
  return interrupts || (start >= SHORTEST_CLAIM && contentStart(words, cue) === null);
}

/** "..., Okafor said.", "..., said Okafor." and "..., Okafor said, ...". */
export function tagReport(words: Word[], cue: Cue): Report | null {
  if (cue.kind === "noun" || cue.kind === "denying") return null;
  if (cue.isPassive || cue.isUnsaid || (cue.isParticiple && cue.start === cue.head)) return null;
  const reportsAlone = cue.kind === "saying" || cue.kind === "telling";
  const closesSentence = cue.kind === "thatOnly" && cue.end === words.length;
  if (!reportsAlone && !closesSentence && !words[0]?.quotation) return null;
  const inverted = cue.kind === "telling" ? null : invertedTag(words, cue);
  if (inverted) return inverted;

  const [start, end] = [tagStart(words, cue), tagEnd(words, cue)];
  if (start === null || end === null) return null;
  const closesQuotation =
    words[start - 1]?.quotation !== undefined && !isListed(words[0], "prepositions");
  if (!closesQuotation && !closesParaphrase(words, cue, [start, end])) return null;
  return reportAround(words, [start, end], words.slice(start, cue.start));
}

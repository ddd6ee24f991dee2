import { contentStart } from "@/lib/pipelines/attribution/rules/content";
import { type Cue, cueAt } from "@/lib/pipelines/attribution/rules/cues";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { canSpeak, type Mention } from "@/lib/pipelines/attribution/rules/names";
import { hasQuotation, isWriter, type Report } from "@/lib/pipelines/attribution/rules/report";
import { mentionIn, subjectBefore } from "@/lib/pipelines/attribution/rules/subject";
import { segmentsOf, spanOf, type Word } from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";

/** How far "voiced" may stand before "concern that". */
const OWNER_REACH = 4;
const ODD_SPEAKER = "The subject of the verb may not be anyone who speaks.";
const UNSAID = "The source does not state that this was really said.";

export function subjectOf(words: Word[], cue: Cue): Mention | null {
  if (cue.isPassive) return null;
  const before = words.slice(0, cue.start);
  if (cue.isParticiple) {
    // "..., with one neighbour writing"
    const [first, ...rest] =
      words[cue.start]?.pause === "none" ? (segmentsOf(before).at(-1) ?? []) : [];
    return mentionIn(first?.key === "with" ? rest : before);
  }
  if (cue.kind !== "noun" || before.at(-1)?.key.endsWith("'s")) {
    return subjectBefore(words, cue.start);
  }
  const isOwned =
    isListed(before.at(-1), "possessives") ||
    before.slice(-OWNER_REACH).some((word) => isListed(word, "owningVerbs"));
  return isOwned ? mentionIn(before) : null;
}

/** Where a second report begins, if the cue is one: "..., adding that" or "..., but police said". */
function nextReportAt(words: Word[], cue: Cue): number | null {
  const reports =
    (cue.kind === "saying" || cue.kind === "telling") && !cue.isPassive && !cue.isUnsaid;
  if (!reports || contentStart(words, cue) === null) return null;
  if (cue.isParticiple && itemAt(words, cue.start).pause !== "none") return cue.start;
  const joint = words
    .slice(0, cue.start)
    .findLastIndex(
      (word) => isListed(word, "conjunctions", "contrasts") || word.pause === "semicolon",
    );
  if (joint < 0) return null;
  const { pause } = itemAt(words, joint);
  const isSameSpeaker = joint === cue.start - 1 && pause !== "semicolon";
  const isNew = isSameSpeaker ? isListed(words[cue.head], "inverting") : pause !== "none";
  return isNew ? joint : null;
}

function contentEnd(words: Word[], start: number): number {
  for (let index = start + 1; index < words.length; index++) {
    const cue = cueAt(words, index);
    const next = cue && nextReportAt(words, cue);
    if (next !== null && next > start) return next;
  }
  return words.length;
}

/** In "the loan, which the club says is due", what follows the cue has no subject. */
function isInRelativeClause(words: Word[], mention: Mention | null): boolean {
  const first = mention?.words[0];
  return first !== undefined && isListed(words[words.indexOf(first) - 1], "relatives");
}

/** "Okafor said that ...". `previous` is the report before it in the sentence. */
export function leadingReport(
  words: Word[],
  cue: Cue,
  previous: Report | undefined,
): Report | null {
  // "Asked about it," and "Note that" have nobody speaking.
  const start = cue.start === 0 && cue.kind !== "noun" ? null : contentStart(words, cue);
  if (start === null) return null;
  const content = words.slice(start, contentEnd(words, Math.max(start, cue.head)));
  const isBorrowed =
    cue.isParticiple || cue.kind === "noun" || isListed(words[cue.start - 1], "conjunctions");
  const mention = previous && isBorrowed ? previous.mention : subjectOf(words, cue);
  if (!mention && cue.mayBeNoun) return null;

  const isUnsaid = cue.isUnsaid || isListed(mention?.words[0], "nobody");
  const mayBeAdjective =
    !mention && cue.start === cue.head && cue.kind !== "noun" && !cue.isParticiple;
  const isSurelySpeech = cue.kind === "telling" || isListed(words[cue.head], "clauseVerbs");
  const isOddSpeaker = mention !== null && !isSurelySpeech && !canSpeak(mention);
  const needsQuotation =
    (isOddSpeaker && cue.kind === "thatOnly") ||
    isUnsaid ||
    mayBeAdjective ||
    isWriter(mention) ||
    isInRelativeClause(words, mention);
  if (needsQuotation && !hasQuotation(content)) return null;

  const first = (isBorrowed ? undefined : mention?.words[0]) ?? itemAt(words, cue.start);
  const evidence = spanOf([first, itemAt(words, cue.end - 1)]);
  const report = { parts: [content], mention, evidence, isBorrowed };
  if (isUnsaid) return { ...report, doubt: UNSAID };
  return isOddSpeaker && !hasQuotation(content) ? { ...report, doubt: ODD_SPEAKER } : report;
}

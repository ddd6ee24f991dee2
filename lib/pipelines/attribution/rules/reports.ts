import { contentStart } from "@/lib/pipelines/attribution/rules/content";
import { type Cue, cueAt } from "@/lib/pipelines/attribution/rules/cues";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName, type Mention } from "@/lib/pipelines/attribution/rules/names";
import { mentionIn, subjectBefore } from "@/lib/pipelines/attribution/rules/subject";
import { sourceReport, tagReport } from "@/lib/pipelines/attribution/rules/tags";
import { spanOf, type Word } from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";
import { overlaps, type Span } from "@/lib/text/span";

/** What one sentence reports, before its speaker is worked out. */
export interface Report {
  /** Two parts where the cue interrupts. */
  parts: Word[][];
  mention: Mention | null;
  /** The speaker and the cue. */
  evidence: Span;
  /** "According to the BBC, Okafor said ...": the BBC. */
  via?: Mention | null;
  /** A quotation after "never said" or "would say". */
  isUnsaid?: boolean;
}

/** A sentence of more words is a table or a list, and searching it would be slow. */
const LONGEST_SENTENCE = 250;

export function subjectOf(words: Word[], cue: Cue): Mention | null {
  if (cue.isPassive) return null;
  if (cue.isParticiple) return mentionIn(words.slice(0, cue.start));
  if (cue.kind !== "noun") return subjectBefore(words, cue.start);
  const owner = words[cue.head - 1];
  if (owner?.key.endsWith("'s")) return subjectBefore(words, cue.head);
  const isOwned = words
    .slice(Math.max(0, cue.head - 4), cue.head)
    .some((word) => isListed(word, "owningVerbs"));
  return isOwned ? mentionIn(words.slice(0, cue.head)) : null;
}

/** Where the sentence turns to another report: "..., adding that" or "..., but police said". */
function contentEnd(words: Word[], start: number): number {
  for (let index = start + 1; index < words.length; index++) {
    const cue = cueAt(words, index);
    if (!cue || (cue.kind !== "saying" && cue.kind !== "telling") || cue.isPassive) continue;
    if (cue.isUnsaid || cue.start <= start || contentStart(words, cue) === null) continue;
    if (cue.isParticiple && itemAt(words, cue.start).pause !== "none") return cue.start;
    const joint = words.findLastIndex(
      (word, at) =>
        at < cue.start &&
        (isListed(word, "conjunctions") ||
          /^(?:while|although|though)$/.test(word.key) ||
          word.pause === "semicolon"),
    );
    if (joint <= start) continue;
    const isSameSpeaker =
      joint === cue.start - 1 && /^(?:said|added)$/.test(itemAt(words, index).key);
    const isNewClause = joint < cue.start - 1 && itemAt(words, joint).pause !== "none";
    if (isSameSpeaker || isNewClause || itemAt(words, joint).pause === "semicolon") return joint;
  }
  return words.length;
}

/** "Okafor said that ..." */
function leadingReport(words: Word[], cue: Cue, previous: Report | undefined): Report | null {
  const start = contentStart(words, cue);
  if (start === null) return null;
  const content = words.slice(start, contentEnd(words, Math.max(start, cue.head)));
  const isQuoted = content.some((word) => word.quotation);
  const goesOn = cue.isParticiple || isListed(words[cue.start - 1], "conjunctions");
  const mention = previous && goesOn ? previous.mention : subjectOf(words, cue);
  const isOwnThought = isListed(mention?.words[0], "ownPronouns") && mention?.words.length === 1;
  // "Asked about it," and "Note that" have nobody speaking.
  const isOrder = cue.start === 0 && cue.kind !== "noun";
  const isUnsaid = cue.isUnsaid || isListed(mention?.words[0], "nobody");
  // In "the loan, which the club says is due", the clause has no subject of its own.
  const isInRelative =
    mention !== null && isListed(words[words.indexOf(itemAt(mention.words, 0)) - 1], "relatives");
  if ((isUnsaid || isInRelative || isOwnThought) && !isQuoted) return null;
  const isBare = cue.start === cue.head && cue.kind !== "noun" && !cue.isParticiple;
  if (isOrder || (!mention && (cue.mayBeNoun || (isBare && !isQuoted)))) return null;
  const first = (previous && goesOn ? undefined : mention?.words[0]) ?? itemAt(words, cue.start);
  const evidence = spanOf([first, itemAt(words, cue.end - 1)]);
  return { parts: [content], mention, evidence, isUnsaid };
}

/** A report of a report belongs to the one who spoke first. */
function innermost(outer: Report): Report {
  const [content, ...others] = outer.parts;
  if (!content || others.length > 0) return outer;
  const holdsOwnCue = overlaps(spanOf(content), outer.evidence);
  if (holdsOwnCue) return outer;
  const [inner, ...later] = findReports(content);
  if (!inner?.mention || later.length > 0 || inner.isUnsaid) return outer;
  const opensContent = [
    ...inner.mention.words,
    ...inner.mention.role,
    ...inner.parts.flat(),
  ].includes(itemAt(content, 0));
  const lead = content.filter(
    (word) => word.end <= inner.evidence[1] && !inner.parts.flat().includes(word),
  );
  if (lead.some((word) => word.quotation)) return outer;
  const isQuoted = inner.parts.flat().some((word) => word.quotation);
  const isWhole = opensContent && (isQuoted || isName(inner.mention.words));
  return isWhole ? { ...inner, via: outer.mention } : outer;
}

/** The reports in one sentence, in order. */
export function findReports(words: Word[]): Report[] {
  if (words.length > LONGEST_SENTENCE) return [];
  const cues = words.flatMap((_, index) => cueAt(words, index) ?? []);
  // A closing tag governs the whole sentence, with whatever other cues it holds.
  const reports = cues
    .flatMap(
      (cue) => (cue.kind === "source" ? sourceReport(words, cue) : tagReport(words, cue)) ?? [],
    )
    .slice(-1);
  for (const cue of cues) {
    const previous = reports.at(-1);
    const taken = Math.max(previous?.evidence[1] ?? 0, previous?.parts.flat().at(-1)?.end ?? 0);
    if (cue.kind === "source" || itemAt(words, cue.head).start < taken) continue;
    const report = leadingReport(words, cue, previous);
    if (report) reports.push(report);
  }
  return reports.map(innermost);
}

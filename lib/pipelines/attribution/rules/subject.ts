import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName, isTitle, type Mention, mentionOf } from "@/lib/pipelines/attribution/rules/names";
import {
  isAdverb,
  isCapitalised,
  looksLikeVerb,
  mayBeVerb,
  segmentsOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { timeFrom } from "@/lib/pipelines/attribution/rules/verb-group";
import { itemAt } from "@/lib/text/item-at";

const LONGEST_SPEAKER = 12;

export function isPronoun(word: Word | undefined): boolean {
  return isListed(word, "personPronouns", "otherPronouns", "ownPronouns");
}

/** "One" is a pronoun, but not in "one resident". */
export function isLonePronoun(words: Word[]): boolean {
  return words.length === 1 && isPronoun(words[0]);
}

/** "On Monday", "Speaking in Leeds" and "who resigned" name no subject. */
function isAdjunct(segment: Word[]): boolean {
  const first = itemAt(segment, 0);
  if (first.quotation || isListed(first, "prepositions", "subordinators", "relatives")) return true;
  const isParticiple = /^[a-z]{3,}(?:ing|ed)$/.test(first.key) && !isCapitalised(segment[1]);
  return (isParticiple && segment.length > 1) || /^\d+$/.test(itemAt(segment, -1).key);
}

function withoutOpeners(segment: Word[]): Word[] {
  let start = 0;
  while (start < segment.length) {
    const word = itemAt(segment, start);
    const isLoneAdverb = segment.length === 1 && /^[a-z]{6,}ly$/.test(word.key);
    const isOpener =
      isListed(word, "conjunctions") ||
      (isAdverb(word) && !isListed(word, "determiners")) ||
      isLoneAdverb;
    const length = timeFrom(segment, start) || Number(isOpener);
    if (length === 0) break;
    start += length;
  }
  return segment.slice(start);
}

/** The words up to a verb or a relative clause. */
function nounPhrase(segment: Word[]): Word[] {
  if (isPronoun(segment[0]) && segment[0]?.key !== "one") return segment.slice(0, 1);
  const end = segment.findIndex(
    (word, index) =>
      index > 0 &&
      (word.quotation !== undefined ||
        (isCapitalised(segment[index - 1]) && index < segment.length - 1
          ? mayBeVerb
          : looksLikeVerb)(segment, index) ||
        (isListed(word, "relatives", "subordinators") && segment[index - 1]?.key !== "such") ||
        isAdverb(word) ||
        word.key === "speaking" ||
        (isListed(word, "beforeTimes") && timeFrom(segment, index) > 0)),
  );
  const upToEnd = segment.slice(0, end < 0 ? undefined : end);
  const last = upToEnd.findLastIndex(
    (word) => !isListed(word, "articles", "prepositions", "conjunctions"),
  );
  const phrase = upToEnd.slice(0, last + 1);
  if (phrase.length <= LONGEST_SPEAKER) return phrase;
  const { words } = mentionOf(phrase);
  if (words.length < phrase.length) return phrase;
  const cut = phrase.findLastIndex(
    (word, at) => at <= LONGEST_SPEAKER && isListed(word, "prepositions"),
  );
  return phrase.slice(0, cut > 0 ? cut : LONGEST_SPEAKER);
}

/** The speaker in "Ines Okafor, the curator," and in "the curator, Ines Okafor,". */
export function mentionIn(words: Word[]): Mention | null {
  const segments = segmentsOf(words)
    .map(withoutOpeners)
    .filter((segment) => segment.length > 0 && !isAdjunct(segment));
  if (segments[0] && looksLikeVerb(segments[0], 0)) return null;
  const phrases = segments.map(nounPhrase);
  // A segment with a verb of its own is the last that can describe the speaker.
  const withVerb = phrases.findIndex((phrase, at) => phrase.length < itemAt(segments, at).length);
  const [first, second] = phrases.slice(0, withVerb < 0 ? 2 : withVerb + 1);
  if (!first?.[0]) return null;
  const mention = mentionOf(first);
  if (!second?.[0] || isLonePronoun(first) || looksLikeVerb(second, 0)) return mention;
  // A description has no verb, so the first words were only "Anyway," or the like.
  if (isLonePronoun(second) || (withVerb === 1 && first.length === 1)) return mentionOf(second);
  if (isName(mention.words)) {
    return { ...mention, role: mention.role.length > 0 ? mention.role : second };
  }
  const named = mentionOf(second).words;
  const isPlace = isListed(first.at(-2), "prepositions") && named.length === 1;
  return isName(named) && !isPlace ? { words: named, role: first } : mention;
}

/** Where the clause begins whose subject ends before `end`. */
function clauseStart(words: Word[], end: number): number {
  let hasPassedPause = false;
  for (let index = end - 1; index > 0; index--) {
    const word = itemAt(words, index);
    if (word.quotation && words[index + 1]?.pause !== "none") return index + 1;
    if (word.pause === "semicolon" || word.pause === "colon") return index;
    hasPassedPause ||= itemAt(words, index + 1).pause !== "none";
    const joinsClauses =
      word.key === "and" &&
      (word.pause !== "none" || hasVerb(segmentsOf(words.slice(0, index)).at(-1) ?? []));
    const opensClause = isListed(word, "subordinators") && word.key !== "as";
    if (!hasPassedPause && index < end - 1 && (joinsClauses || opensClause)) return index + 1;
    if (hasPassedPause && word.pause !== "none" && isListed(word, "conjunctions")) return index + 1;
  }
  return 0;
}

export function hasVerb(words: Word[]): boolean {
  return words.some((_, index) => looksLikeVerb(words, index));
}

export function mayHaveVerb(words: Word[]): boolean {
  return words.some((_, index) => mayBeVerb(words, index));
}

/** The subject of the verb group that starts at `end`. */
export function subjectBefore(words: Word[], end: number): Mention | null {
  const previous = words[end - 1];
  if (!previous) return null;
  if (isPronoun(previous)) return { words: [previous], role: [] };
  if (isListed(previous, "relatives") || previous.key === "that") {
    return antecedentOf(words, end - 1);
  }
  if (isListed(previous, "conjunctions", "prepositions")) return mentionIn(words.slice(0, end - 1));

  const clause = words.slice(clauseStart(words, end), end);
  const last = segmentsOf(clause).at(-1) ?? [];
  const touchesVerb = itemAt(words, end).pause === "none";
  const earlier = clause.slice(0, -last.length);
  // A description has a comma on both sides, but writers often drop the second.
  const mayDescribe =
    !hasVerb(earlier) && (earlier.some(isTitle) || (earlier.length > 1 && isName(earlier)));
  if (touchesVerb && !mayDescribe) {
    return mentionIn(last) ?? afterAdjunct(last) ?? mentionIn(earlier);
  }
  return mentionIn(clause) ?? afterAdjunct(last);
}

function antecedentOf(words: Word[], relative: number): Mention | null {
  const before = words.slice(0, relative);
  if (!hasVerb(before)) return mentionIn(before);
  const start = before.findLastIndex(
    (word, index) =>
      looksLikeVerb(before, index) || (isListed(word, "prepositions") && word.key !== "of"),
  );
  return mentionIn(before.slice(start + 1));
}

/** "In a statement the council said" has no comma to show where the subject starts. */
function afterAdjunct(segment: Word[]): Mention | null {
  const start = segment.findLastIndex((word, index) => {
    const previous = segment[index - 1];
    if (index < 2 || isListed(previous, "prepositions", "determiners")) return false;
    return isListed(word, "determiners") || (isCapitalised(word) && !isCapitalised(previous));
  });
  if (start > 0) return mentionIn(segment.slice(start));
  return isListed(segment[0], "subordinators") ? mentionIn(segment.slice(1)) : null;
}

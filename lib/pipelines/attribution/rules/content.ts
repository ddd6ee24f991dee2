import type { Cue } from "@/lib/pipelines/attribution/rules/cues";
import { isNumber } from "@/lib/checks/meaning/lexicon";
import { isListed, phraseFrom } from "@/lib/pipelines/attribution/rules/lexicon";
import { isPronoun, mayHaveVerb } from "@/lib/pipelines/attribution/rules/subject";
import {
  isAdverb,
  isAuxiliary,
  segmentsOf,
  isCapitalised,
  isSpeech,
  looksLikeVerb,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { timeFrom } from "@/lib/pipelines/attribution/rules/verb-group";
import { itemAt } from "@/lib/text/item-at";

/** How many words "to reporters in a statement on Monday" may put between a verb and its clause. */
const LONGEST_DETOUR = 16;
const SHORTEST_CLAUSE = 3;

/** The start of a clause that "that", a colon or a quotation marks out, with no verb on the way. */
function markedStart(words: Word[], cue: Cue): number | null {
  const limit = Math.min(words.length, cue.end + LONGEST_DETOUR);
  const next = words[cue.end];
  const takesDetour =
    cue.kind === "telling" ||
    isListed(next, "prepositions", "objectPronouns") ||
    isAdverb(next) ||
    next?.pause === "comma" ||
    timeFrom(words, cue.end) > 0;
  for (let index = cue.end; index < limit; index++) {
    const word = itemAt(words, index);
    if (word.quotation && (word.pause !== "none" || index === cue.end)) return index;
    if (word.pause === "colon") return index;
    const isInAside = next?.pause === "comma" && word.pause === "none";
    if (word.key === "that" && isInAside) return null;
    if (word.key === "that") return isDemonstrative(words, index) ? index : index + 1;
    if (index === cue.end && isListed(word, "questionWords")) return index;
    const isReducedClause =
      isListed(words[index + 1], "prepositions", "times") &&
      words.slice(index, limit).some(({ key }) => key === "that");
    if (!takesDetour || (looksLikeVerb(words, index) && !isReducedClause)) return null;
  }
  return null;
}

/** "She said that was wrong." */
function isDemonstrative(words: Word[], index: number): boolean {
  return isListed(words[index + 1], "formsOfBe", "modals");
}

/** Where a new noun phrase begins, past the hearer or the place: "told the BBC | the plan failed". */
function startPastDetour(words: Word[], from: number): number | null {
  const limit = Math.min(words.length, from + LONGEST_DETOUR);
  for (let index = from + 1; index < limit; index++) {
    const [previous, word] = [itemAt(words, index - 1), itemAt(words, index)];
    if (looksLikeVerb(words, index)) {
      return index > from + 1 && !isListed(previous, "conjunctions") ? index - 1 : null;
    }
    if (isListed(previous, "prepositions", "conjunctions") || timeFrom(words, index) > 0) continue;
    if (word.pause !== "none" || word.quotation || isPronoun(word) || word.key === "there") {
      return index;
    }
    if (isListed(previous, "determiners")) continue;
    if (isListed(word, "determiners") || isListed(previous, "objectPronouns")) return index;
    if (isCapitalised(word) && !isCapitalised(previous)) return index;
  }
  return null;
}

/** The start of a clause that nothing marks out: "said the plan had failed". */
function bareStart(words: Word[], cue: Cue): number | null {
  const start = cue.end + timeFrom(words, cue.end);
  const first = words[start];
  if (!first || isListed(first, "conjunctions")) return null;
  if (looksLikeVerb(words, start) && !isPronoun(first) && !first.key.startsWith("the")) return null;
  if (
    first.key === "to" &&
    !isCapitalised(words[start + 1]) &&
    !isListed(words[start + 1], "determiners")
  ) {
    return null;
  }
  if (cue.kind === "telling") return startPastDetour(words, start);
  const opensAmount =
    phraseFrom(words, start, "amounts") > 0 && words.slice(start, start + 4).some(isNumber);
  if (first.key === "of") return null;
  if (opensAmount || !isListed(first, "prepositions") || isListed(first, "subordinators")) {
    return start;
  }
  return cue.mayBeNoun ? null : startPastDetour(words, start + 1);
}

/** After "said", any few words are a clause. "noted" and "reports" also take plain objects. */
function isClause(words: Word[], start: number, cue: Cue): boolean {
  const rest = words.slice(start);
  if (rest.some((word) => word.quotation) && !cue.mayBeNoun && cue.kind !== "thatOnly") return true;
  if (rest.length < SHORTEST_CLAUSE) return false;
  if (
    isListed(words[cue.head], "clauseVerbs") ||
    (isPronoun(rest[0]) && !isListed(rest[1], "prepositions", "conjunctions"))
  ) {
    return true;
  }
  if (isListed(rest[0], "subordinators")) return false;
  const end = rest.findIndex(
    (word, index) =>
      index > 0 && (isListed(word, "relatives", "subordinators") || word.pause === "semicolon"),
  );
  const clause = end < 0 ? rest : rest.slice(0, end);
  // "found the key hidden" is no report, and "found the key was hidden" is.
  if (cue.kind === "thatOnly") return (segmentsOf(clause)[0] ?? []).some(isAuxiliary);
  const joint = clause.findIndex(
    (word, at) =>
      isListed(word, "conjunctions") && at + 1 < clause.length && looksLikeVerb(clause, at + 1),
  );
  return mayHaveVerb(joint < 0 ? clause : clause.slice(0, joint));
}

/** Where the words start that a cue reports after it, or null if it reports none. */
export function contentStart(words: Word[], cue: Cue): number | null {
  const quotation = words.findIndex((word, index) => index >= cue.end && isSpeech(word));
  const between = words.slice(cue.end, quotation);
  const isNear = between.length < LONGEST_DETOUR && between.every(({ pause }) => pause === "none");
  const isAdjective = cue.isParticiple && words[cue.start]?.pause === "none";
  const isQuoting = quotation >= 0 && isNear && !cue.mayBeNoun && !isAdjective;
  const marked = markedStart(words, cue);
  const isMarked = marked !== null && marked < words.length;

  // Without its verb, "denied that he knew" would say the opposite.
  if (cue.kind === "denying") {
    const isDenial = isMarked || isQuoting || (!cue.mayBeNoun && isClause(words, cue.end, cue));
    return isDenial ? cue.start : null;
  }
  if (cue.isPassive && isListed(words[cue.head], "hearsay") && words[cue.end]?.key === "to") {
    return 0;
  }
  if (cue.kind === "describing" || cue.kind === "exclaiming") {
    if (isMarked && marked === quotation && itemAt(words, marked).pause !== "none") return marked;
    // In `a rule called "the last resort"`, nobody is speaking.
    const isNaming = cue.kind === "describing" && quotation === cue.end;
    return isQuoting && !cue.isPassive && !isNaming ? cue.head : null;
  }
  if (isMarked) return marked;
  const isBareObject = cue.kind === "thatOnly" && isListed(words[cue.end], "prepositions");
  const isCompound =
    isAdjective &&
    !isListed(words[cue.head], "clauseVerbs") &&
    !isListed(words[cue.end], "determiners") &&
    !isPronoun(words[cue.end]);
  const bare = cue.kind === "noun" || isBareObject || isCompound ? null : bareStart(words, cue);
  if (bare !== null && isClause(words, bare, cue)) return bare;
  return isQuoting && !cue.isPassive ? cue.head : null;
}

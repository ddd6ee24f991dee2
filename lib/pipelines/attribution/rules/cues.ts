import {
  isListed,
  phraseBefore,
  phraseFrom,
  type Verb,
  verbAt,
  type VerbKind,
} from "@/lib/pipelines/attribution/rules/lexicon";
import { verbGroupStart } from "@/lib/pipelines/attribution/rules/verb-group";
import {
  isAuxiliary,
  isCapitalised,
  looksLikeVerb,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";

/** Words that may report speech, as indexes into a sentence's words. */
export interface Cue {
  kind: VerbKind | "source" | "noun";
  /** With its auxiliaries and adverbs. */
  start: number;
  /** The verb or noun itself. */
  head: number;
  end: number;
  /** "was told" and "it is believed": the subject is not the speaker. */
  isPassive: boolean;
  /** "..., adding that": the speaker is the subject of the sentence. */
  isParticiple: boolean;
  /** "did not say", "would say" and "refused to say" report nothing that was said. */
  isUnsaid: boolean;
  /** "reports" and "claim" may be nouns. */
  mayBeNoun: boolean;
}

const PLAIN = { isPassive: false, isParticiple: false, isUnsaid: false, mayBeNoun: false };

function verbCue(words: Word[], head: number, { kind, form, length }: Verb): Cue {
  const start = verbGroupStart(words, head);
  const group = words.slice(start, head);
  const hasBe = group.some((word) => isListed(word, "formsOfBe"));
  const isInfinitive = words[head - 1]?.key === "to" && phraseBefore(words, head, "leadIns") === 0;
  const isNegated = group.some((word) => isListed(word, "negations") || word.key.endsWith("n't"));
  return {
    kind,
    start,
    head,
    end: head + length,
    isPassive: hasBe && form === "past",
    isParticiple: form === "participle" && !hasBe,
    isUnsaid: isInfinitive || isNegated || group.some((word) => isListed(word, "modals")),
    mayBeNoun: (form === "plain" || form === "present") && !/^says?$/.test(itemAt(words, head).key),
  };
}

/** "the report", "its stated aim" and "in writing". */
function followsArticle(words: Word[], index: number): boolean {
  const [previous, word] = [words[index - 1], itemAt(words, index)];
  if (!previous || word.pause !== "none") return false;
  const standsAlone = isListed(previous, "quantities");
  const isObject =
    isListed(previous, "prepositions") && previous.key !== "to" && !word.key.endsWith("ing");
  return (
    (isListed(previous, "determiners") && !standsAlone) ||
    isObject ||
    /'s$|^of$|^in$/.test(previous.key)
  );
}

export function cueAt(words: Word[], index: number): Cue | null {
  const word = itemAt(words, index);
  const phrase = phraseFrom(words, index, "sourcePhrases");
  if (phrase > 0) {
    return { ...PLAIN, kind: "source", start: index, head: index, end: index + phrase };
  }
  // A capital shows a name, as in "United States", unless the verb comes first: "Said Okafor:".
  if (isCapitalised(word) && index > 0) return null;

  // In "is quoted as saying", the cue is "saying".
  if (phraseFrom(words, index, "leadIns") > 0 && words[index + 2]?.key.endsWith("ing")) return null;

  const place = { head: index, end: index + 1 };
  const start = verbGroupStart(words, index);
  if (isListed(word, "attitudes") && isListed(words[start], "formsOfBe")) {
    const isUnsaid = words.slice(start, index).some((part) => isListed(part, "negations"));
    return { ...PLAIN, ...place, kind: "saying", start, isUnsaid, mayBeNoun: true };
  }
  const verb = verbAt(words, index);
  const isObject =
    index > 0 &&
    word.pause === "none" &&
    looksLikeVerb(words, index - 1) &&
    !isAuxiliary(words[index - 1]);
  const isNoun = index === 0 || isObject || followsArticle(words, index);
  if (isListed(word, "reportNouns") && words[index + 1]?.key === "that" && (isNoun || !verb)) {
    return { ...PLAIN, ...place, kind: "noun", start: index };
  }
  return verb && !followsArticle(words, index) ? verbCue(words, index, verb) : null;
}

export function cuesIn(words: Word[]): Cue[] {
  return words.flatMap((_, index) => cueAt(words, index) ?? []);
}

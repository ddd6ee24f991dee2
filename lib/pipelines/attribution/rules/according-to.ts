import type { Cue } from "@/lib/pipelines/attribution/rules/cues";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import {
  isStatement,
  type Report,
  reportAround,
  speakerEnd,
} from "@/lib/pipelines/attribution/rules/report";
import { isPronoun, mayHaveVerb } from "@/lib/pipelines/attribution/rules/subject";
import {
  isCapitalised,
  looksLikeVerb,
  segmentsOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";

/** More words before the cue are the claim, even if we find no verb among them. */
const LONGEST_OPENING = 8;

/** With no comma after the source, its length: the claim starts where a name or noun stops. */
function unmarkedLength(phrase: Word[]): number {
  return phrase.findIndex((word, at) => {
    const previous = phrase[at - 1];
    if (!previous || isListed(previous, "prepositions", "determiners")) return false;
    const endsName =
      isCapitalised(previous) &&
      !isCapitalised(word) &&
      !/^(?:of|for)$/.test(word.key) &&
      !previous.key.endsWith("'s");
    return endsName || isPronoun(word) || isListed(word, "determiners");
  });
}

/** "According to Okafor, ..." and "..., according to Okafor." */
export function accordingTo(words: Word[], cue: Cue): Report | null {
  const before = words.slice(0, cue.start);
  const claimFollows =
    (!isStatement(before) && !mayHaveVerb(before) && before.length <= LONGEST_OPENING) ||
    before.at(-1)?.key === "that";
  const [first, ...others] = segmentsOf(words.slice(cue.end));
  if (!first) return null;

  // "a report published in May" has a verb too, but a comma still ends it.
  const hasOwnVerb = first.some(
    (_, at) => looksLikeVerb(first, at) && !isListed(first[at + 1], "prepositions", "times"),
  );
  const runsOn =
    claimFollows && (others.length === 0 || (hasOwnVerb && !isStatement(others.flat())));
  const length = runsOn ? unmarkedLength(first) : -1;
  const end = length > 0 ? cue.end + length : speakerEnd(words, cue.end, claimFollows);
  return reportAround(words, [cue.start, end], words.slice(cue.end, end));
}

import { type Cue, findCues, findNegations, except } from "@/lib/checks/meaning/lexicon";
import type { ReviewReason } from "@/lib/pipelines/attribution/claim";
import { type Token, tokenize } from "@/lib/text/tokens";

const KINDS: Record<string, (tokens: Token[]) => Cue[]> = {
  hedge: (tokens) => findCues(tokens, ["weakModals", "qualifiers"]),
  negation: (tokens) => [...findNegations(tokens), ...findCues(tokens, ["denials"])],
  condition: (tokens) => except(findCues(tokens, ["conditions"]), tokens, "notConditions"),
};

/** A model may reword a hedge, a negation or a condition. A wording that has none at all goes to a person. */
export function lostInRewording(said: string, wording: string): ReviewReason[] {
  const [before, after] = [tokenize(said), tokenize(wording)];
  return Object.entries(KINDS).flatMap(([kind, find]): ReviewReason[] => {
    const [cue] = find(before);
    if (!cue || find(after).length > 0) return [];
    const words = before.slice(cue.first, cue.last + 1).map(({ text }) => text);
    const message = `The source says “${words.join(" ")}”, and the model’s wording has no ${kind}.`;
    return [{ code: "meaning-changed", message }];
  });
}

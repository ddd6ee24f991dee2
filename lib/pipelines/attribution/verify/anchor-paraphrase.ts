import type { Attribution, ReviewReason } from "@/lib/pipelines/attribution/claim";
import type { Fault } from "@/lib/pipelines/attribution/verify/fault";
import { namesOnePerson } from "@/lib/pipelines/attribution/verify/locate-wording";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import { keysIn, type Scope, type Spoken } from "@/lib/pipelines/attribution/verify/scope";
import { coveringSpan, overlaps, type Span } from "@/lib/text/span";

export interface Anchor {
  spans: Span[];
  voices: Spoken[];
  review: ReviewReason[];
}

/** Below this share of its words, weighted by rarity, a paraphrase may be of something else. */
const SURE_SHARE = 0.35;
/** The model's context counts for less than its claim, since it covers the neighbours too. */
const CONTEXT_WEIGHT = 0.5;
const SPEAKER_WEIGHT = 0.1;
/** "opened", "opens" and "opening" agree in so many letters. */
const STEM = 4;

const stemsOf = (keys: Set<string>): Set<string> =>
  new Set([...keys].map((key) => key.slice(0, STEM)));

function voicesAt({ spoken, statements }: Scope, sentence: Span): Spoken[] {
  const reported = statements.map((statement) => ({
    span: coveringSpan(statement.spans),
    attribution: statement,
    isTurn: false,
  }));
  return [...spoken.filter(({ isTurn }) => isTurn), ...reported].filter(({ span }) =>
    overlaps(span, sentence),
  );
}

/** The sentence that a paraphrase most likely restates. Whether it is faithful is for Layer 1. */
export function anchorParaphrase(
  scope: Scope,
  { text, context }: Proposal,
  speaker: Attribution,
): Anchor | Fault {
  const sentences = scope.sentences.map(({ span, keys }) => ({ span, stems: stemsOf(keys) }));
  const sharesOf = (words: string): number[] => {
    const weighted = [...stemsOf(keysIn(words))].map((stem) => {
      const holders = sentences.filter(({ stems }) => stems.has(stem)).length;
      // Short words are mostly "the" and "of", which a few sentences cannot show to be common.
      return {
        stem,
        weight: stem.length < STEM && !/\d|[^ -~]/.test(stem) ? 0 : 1 / Math.sqrt(holders || 1),
      };
    });
    const sum = (terms: typeof weighted): number =>
      terms.reduce((total, { weight }) => total + weight, 0);
    return sentences.map(
      ({ stems }) => sum(weighted.filter(({ stem }) => stems.has(stem))) / (sum(weighted) || 1),
    );
  };
  const [ofClaim, ofContext] = [sharesOf(text), sharesOf(context)];
  const candidates = sentences.flatMap(({ span }, at) => {
    const share = ofClaim[at] ?? 0;
    const score = share + CONTEXT_WEIGHT * (ofContext[at] ?? 0);
    return score > 0 ? [{ span, share, score }] : [];
  });
  const [best] = candidates
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [top]) => score + SPEAKER_WEIGHT >= (top?.score ?? 0))
    .map((candidate) => ({ ...candidate, voices: voicesAt(scope, candidate.span) }))
    .sort((a, b) => Number(isTheirs(b.voices, speaker)) - Number(isTheirs(a.voices, speaker)));
  if (!best) {
    return {
      code: "no-passage",
      message: "No sentence of the source has anything in common with it. Leave the claim out.",
    };
  }
  const message =
    "The paraphrase shares few words with the source, so it may rest on another passage or on none.";
  return {
    spans: [best.span],
    voices: best.voices,
    review: best.share < SURE_SHARE ? [{ code: "weak-anchor", message }] : [],
  };
}

function isTheirs(voices: Spoken[], { speaker }: Attribution): boolean {
  return voices.some(({ attribution }) => namesOnePerson(attribution, speaker));
}

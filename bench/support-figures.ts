import { auroc, isSameSentence, type LabelledClaim } from "@/bench/support-sets";
import type { Assessment, ConcernKind } from "@/lib/checks/support/assessment";
import { DEFAULT_SUPPORT_THRESHOLD } from "@/lib/checks/support/assessment";

export type Judged = LabelledClaim & Assessment;

const KINDS: ConcernKind[] = ["number", "name", "absolute", "negation", "quotation"];

function percent(claims: Judged[], holds: (claim: Judged) => boolean): string {
  if (claims.length === 0) return "";
  return `${((100 * claims.filter(holds).length) / claims.length).toFixed(1)}%`;
}

function firstIsEvidence({ passages: [first], evidenceSets }: Judged): boolean {
  return (
    first !== undefined &&
    evidenceSets.flat().some((labelled) => isSameSentence(first.text, labelled))
  );
}

function holdsAllEvidence({ passages, evidenceSets }: Judged): boolean {
  const isShown = (labelled: string): boolean =>
    passages.some(({ text }) => isSameSentence(text, labelled));
  return evidenceSets.some((set) => set.every(isShown));
}

const isSupported = ({ label }: Judged): boolean => label === "supported";
const isWeak = (claim: Judged): boolean => !isSupported(claim);
const isSerious = ({ concerns }: Judged): boolean => concerns.some((concern) => concern.isSerious);
const isBelow =
  (threshold: number) =>
  (claim: Judged): boolean =>
    100 * claim.support < threshold;

/** Each figure by its name. A weak claim is one that people judged partly supported, or unsupported. */
export function figuresOf(claims: Judged[]): Record<string, string> {
  const [supported, weak] = [claims.filter(isSupported), claims.filter(isWeak)];
  const unsupported = claims.filter(({ label }) => label === "unsupported");
  const evidenced = claims.filter(({ evidenceSets }) => evidenceSets.length > 0);
  const queue = claims.toSorted((one, other) => one.support - other.support);
  const firstFifth = queue.slice(0, Math.round(claims.length / 5));
  const scores = (some: Judged[]): number[] => some.map(({ support }) => support);
  const ofEach = (holds: (claim: Judged) => boolean): string =>
    `${percent(supported, holds)} / ${percent(weak, holds)}`;

  const figures: Record<string, string> = {
    "claims, supported / weak": `${supported.length} / ${weak.length}`,
    "first passage is evidence": percent(evidenced, firstIsEvidence),
    "five passages hold all of it": percent(evidenced, holdsAllEvidence),
    AUROC: auroc(scores(supported), scores(weak)).toFixed(3),
    "first fifth: weak": percent(firstFifth, isWeak),
    "first fifth: of the weak": percent(weak, (claim) => firstFifth.includes(claim)),
    "first fifth: of the unsupported": percent(unsupported, (claim) => firstFifth.includes(claim)),
    "flagged by default": ofEach(
      (claim) => isSerious(claim) || isBelow(DEFAULT_SUPPORT_THRESHOLD)(claim),
    ),
    "serious concern": ofEach(isSerious),
  };
  for (const kind of KINDS) {
    figures[`serious ${kind}`] = ofEach(({ concerns }) =>
      concerns.some((concern) => concern.isSerious && concern.kind === kind),
    );
  }
  for (const threshold of [10, 15, 20, 30, 40])
    figures[`below ${threshold}%`] = ofEach(isBelow(threshold));
  return figures;
}

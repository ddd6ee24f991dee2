import type { Span } from "@/lib/text/span";
import type { Coverage, GroundingFailure, Notice, Strength, WarningCode } from "./evidence-set";
import type { Source } from "./request";

/** Words that are in a source. */
export interface Passage {
  source: Source;
  span: Span;
}

/** A passage, and what a model or the count of shared words made of it. */
export interface Judged extends Passage {
  relevance: number;
  strength: Strength | null;
  contradicts: boolean;
  /** The aspects of the claim that it backs. */
  aspects: string[];
}

/** A model's word that two passages say the same, `to` saying it better, or complete each other. */
export interface Link {
  kind: "duplicate" | "complement";
  from: Passage;
  to: Passage;
  rationale: string;
}

/** What was made of the candidates, before the method's rules are applied to it. */
export interface Judgement {
  quotes: Judged[];
  links: Link[];
  /** The claim's parts, if one reply saw all the quotes and said which backs which. */
  aspects: string[] | null;
  /** The coverage that a model's output made elsewhere claims for itself. */
  statedCoverage: Coverage | null;
  failures: GroundingFailure[];
  warnings: Notice<WarningCode>[];
}

export const NO_JUDGEMENT: Judgement = {
  quotes: [],
  links: [],
  aspects: null,
  statedCoverage: null,
  failures: [],
  warnings: [],
};

export function textOf({ source, span }: Passage): string {
  return source.index.document.text.slice(...span);
}

export function contains(outer: Passage, inner: Passage): boolean {
  const isInside = outer.span[0] <= inner.span[0] && inner.span[1] <= outer.span[1];
  return outer.source === inner.source && isInside;
}

/** Two replies may quote more or less of one sentence. */
export function isSamePlace(one: Passage, other: Passage): boolean {
  return contains(one, other) || contains(other, one);
}

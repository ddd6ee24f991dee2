import type { Warning } from "@/lib/checks/quote/result";
import type { Span } from "@/lib/text/span";

export const QUOTATION_TYPES = ["direct_quote", "paraphrase", "mixed"] as const;
export type QuotationType = (typeof QUOTATION_TYPES)[number];

/** From the surest down. */
export const CONFIDENCES = ["explicit", "implied", "ambiguous"] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/** Who is speaking, and how we know. */
export interface Attribution {
  speaker: string | null;
  /** The id in the speaker map, for a speaker who is in it. */
  speakerId: string | null;
  role: string | null;
  confidence: Confidence;
  /** The source's words that name the speaker, such as "Okafor said" or a label. */
  evidence: Span | null;
  /** Why the speaker is not certain, in a sentence. */
  doubt: string | null;
}

/** Something that the source has someone say. */
export interface Statement extends Attribution {
  type: QuotationType;
  /** The words that it rests on. There are several spans where "she said" interrupts them. */
  spans: Span[];
  /** The speaker's own words among them. Empty for a paraphrase. */
  quoted: Span[];
  /** Who passes it on, when it is at second hand. */
  reportedBy: string | null;
}

export interface ReviewReason {
  code:
    | "ambiguous"
    | "near-match"
    | "meaning-changed"
    | "may-mislead"
    | "weak-anchor"
    | "unlisted"
    | "high-risk";
  message: string;
}

/** Plain JSON, with UTF-16 offsets into the document's text. */
export interface AttributedClaim extends Statement {
  id: string;
  text: string;
  /** Whose wording `text` is. A direct quote is always the source's. */
  wordedBy: "source" | "model";
  /** The id that a model gave it, or its place in the model's list. */
  proposedAs: string | null;
  /** The text of `quoted`. */
  originalWording: string | null;
  /** How close a model's quote came to `originalWording`. Null if no model quoted anything. */
  similarity: number | null;
  location: string;
  context: Span;
  warnings: Warning[];
  /** Empty when the claim may go on without a person. */
  review: ReviewReason[];
}

export const NOBODY: Attribution = {
  speaker: null,
  speakerId: null,
  role: null,
  confidence: "ambiguous",
  evidence: null,
  doubt: "The source does not say whose words these are.",
};

/** A statement's speaker, without the rest of it. */
export function attributionOf(statement: Attribution): Attribution {
  const { speaker, speakerId, role, confidence, evidence, doubt } = statement;
  return { speaker, speakerId, role, confidence, evidence, doubt };
}

export function leastSure(first: Confidence, second: Confidence): Confidence {
  return CONFIDENCES.indexOf(first) > CONFIDENCES.indexOf(second) ? first : second;
}

export function doubted(attribution: Attribution, doubt: string): Attribution {
  return { ...attribution, confidence: "ambiguous", doubt: attribution.doubt ?? doubt };
}

export function implied(attribution: Attribution): Attribution {
  return { ...attribution, confidence: leastSure(attribution.confidence, "implied") };
}

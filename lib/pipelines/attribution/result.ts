import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import type { Fault } from "@/lib/pipelines/attribution/verify/fault";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import type { Span } from "@/lib/text/span";

/** What a model got wrong or left undone, for a person. It is never a claim, and never a quote. */
export interface Rejection {
  /** Null where the model gave no usable reply at all. */
  proposal: Proposal | null;
  faults: (Fault | { code: "no-answer"; message: string })[];
  /** The text that the model was asked about. Null for output that was made elsewhere. */
  span: Span | null;
  attempts: number;
}

/** Plain JSON, with UTF-16 offsets into the document's text. */
export interface AttributionResult {
  method: "rules" | "model" | "outside";
  claims: AttributedClaim[];
  rejected: Rejection[];
  /** What a reader of the claims should know, in plain words. */
  notices: string[];
}

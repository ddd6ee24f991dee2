import type { Span } from "@/lib/text/span";

export type ScreeningKind =
  "override" | "addressed-to-model" | "invisible-characters" | "hidden-text";

/** Something in a source that may be aimed at a model. A person decides whether it is. */
export interface ScreeningFlag {
  kind: ScreeningKind;
  /** What was found and why it matters, in plain words. */
  message: string;
  /** The words themselves, with anything invisible spelled out. */
  excerpt: string;
  /** Where it is in the reading. Empty for text that the reading leaves out. */
  span: Span;
}

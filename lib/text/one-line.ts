/** Embeddings, overrides and isolates. Left open, one also turns the words that follow the text. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const BREAKS_AND_CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;

/**
 * For a name, which is set into sentences, lists and file names. The marks that right-to-left
 * writing needs (RLM, LRM and the joiners) reach no further than their neighbours, and stay.
 */
export function asOneLine(text: string): string {
  return text.replace(DIRECTION_CONTROLS, "").replace(BREAKS_AND_CONTROLS, " ").trim();
}

/** Letters and digits alone, so that the matcher under test has no part in a comparison. */
export function lettersOf(text: string): string {
  return text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
}

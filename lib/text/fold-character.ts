import { withoutInvisibles } from "@/lib/text/characters";

const SINGLE_QUOTES = /[‘’‚‛′ʼ‹›]/g;
const DOUBLE_QUOTES = /[“”„‟″«»]/g;
const DASHES = /[\u2010-\u2015\u2212\u05be\u2e3a\u2e3b]/g;

/**
 * Ligatures, the ellipsis, the micro sign, radicals, and presentation and width forms. NFKC is
 * applied to these alone, because it would also turn 10³ into 103 and 1½ into 11⁄2.
 */
const TYPOGRAPHIC_FORMS = /[µĲĳ…\u2e80-\u2fdf\ufb00-\ufdff\ufe10-\ufe19\ufe30-\uffef]/g;

/** Control characters, and the stroke that stretches Arabic words to fill a line. */
const FILLERS = /[\p{Cc}\u0640]/gu;

/** Folds one character, other than white space, together with its combining marks. */
export function foldCharacter(cluster: string, foldCase: boolean): string {
  const plain = withoutInvisibles(cluster)
    .replace(TYPOGRAPHIC_FORMS, (form) => form.normalize("NFKC"))
    .replace(FILLERS, "")
    .replace(SINGLE_QUOTES, "'")
    .replace(DOUBLE_QUOTES, '"')
    .replace(DASHES, "-");
  return (foldCase ? caseless(plain) : plain).normalize("NFC");
}

/** The trip through capitals is what makes ß equal to SS, and ς to σ. */
function caseless(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replace("i\u0307", "i");
}

/** The commonest letters beyond ASCII, which fold to themselves and join no letter before them. */
export function isPlainLetter(code: number): boolean {
  return (
    (code >= 0xc0 && code <= 0x131) || // Latin
    (code >= 0x391 && code <= 0x481) || // Greek and Cyrillic
    (code >= 0x5d0 && code <= 0x5ea) || // Hebrew
    (code >= 0x621 && code <= 0x64a && code !== 0x640) || // Arabic
    (code >= 0x3041 && code <= 0x3096) || // Hiragana
    (code >= 0x4e00 && code <= 0x9fff) || // Chinese characters
    (code >= 0xac00 && code <= 0xd7a3) // Korean
  );
}

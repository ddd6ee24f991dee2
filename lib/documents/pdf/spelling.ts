import { sharedWidth, widthOf } from "@/lib/documents/pdf/geometry";
import type { Glyph } from "@/lib/documents/pdf/layout";

/** Latin ligatures, and the radicals that some fonts report in place of Chinese characters. */
const PRESENTATION_FORM = /[\ufb00-\ufb06\u2f00-\u2fd5]/g;

/** Accents that typesetters place over a letter as glyphs of their own. */
const COMBINING_FORMS = new Map(
  Object.entries({
    "`": "\u0300",
    "´": "\u0301",
    ˆ: "\u0302",
    "˜": "\u0303",
    "¯": "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "¨": "\u0308",
    "˚": "\u030a",
    "˝": "\u030b",
    ˇ: "\u030c",
    "¸": "\u0327",
    "˛": "\u0328",
  }),
);

/** An accent is drawn within this many glyphs of its letter. */
const ACCENT_REACH = 3;

/** A glyph whose font does not say which letter it is becomes the replacement character. */
export function spell(unicode: string): string {
  if (/^[ -~]$/.test(unicode)) return unicode;
  if (/^\s+$/.test(unicode)) return " ";
  if (unicode === "") return "\ufffd";
  // A soft hyphen that was drawn is a hyphen.
  if (unicode === "\u00ad") return "-";
  return unicode
    .replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd")
    .replace(PRESENTATION_FORM, (form) => form.normalize("NFKC"));
}

/** Joins each accent and vowel mark to the letter that it stands on. */
export function withMarksAttached(glyphs: Glyph[]): Glyph[] {
  return glyphs.filter((glyph, index) => {
    if (glyph.text < "`" || (glyph.text >= "a" && glyph.text <= "~")) return true;
    const isCombining = /^\p{Mn}+$/u.test(glyph.text);
    const mark = isCombining ? glyph.text : COMBINING_FORMS.get(glyph.text);
    if (mark === undefined) return true;

    const near = glyphs.slice(Math.max(0, index - ACCENT_REACH), index + ACCENT_REACH + 1);
    const letter = isCombining
      ? bearerOf(glyph, glyphs[index - 1], near)
      : letterUnder(glyph, near);
    if (letter) letter.text = (letter.text.replace("ı", "i") + mark).normalize("NFC");
    return !letter;
  });
}

function letterUnder(accent: Glyph, near: Glyph[]): Glyph | undefined {
  return near.find(
    (glyph) =>
      /^[\p{Ll}\p{Lu}]/u.test(glyph.text) &&
      sharedWidth(glyph, accent) > Math.min(widthOf(accent), widthOf(glyph)) / 2,
  );
}

/** A mark follows its letter, except in right-to-left scripts, where only its place tells. */
function bearerOf(mark: Glyph, previous: Glyph | undefined, near: Glyph[]): Glyph | undefined {
  const letters = near.filter(({ text }) => /^\p{L}/u.test(text));
  if (!/[\u0590-\u08ff]/.test(mark.text)) {
    return letters.findLast((letter) => previous && near.indexOf(letter) <= near.indexOf(previous));
  }
  // Such a mark has no width, and its ink lies a little to the right of its origin.
  const ink = mark.left + 0.1 * mark.size;
  const distance = ({ left, right }: Glyph): number => Math.max(left - ink, ink - right);
  return letters.sort((first, second) => distance(first) - distance(second))[0];
}

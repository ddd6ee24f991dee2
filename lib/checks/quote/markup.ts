import { decodeString } from "micromark-util-decode-string";
import { withoutStars, withoutUnderscores } from "@/lib/text/emphasis";

const CODE = /(`[^`]+`)/;
const TARGET = '\\((?:[^()\\s]|\\([^()\\s]*\\))*(?: "[^"]*")?\\)';
const IMAGE = new RegExp(`!\\[[^[\\]]*\\]${TARGET}`, "g");
const LINK = new RegExp(`\\[([^[\\]]+)\\](?:${TARGET}|\\[(?:[a-zA-Z][\\w -]*|\\d+)?\\])`, "g");
const FOOTNOTE_MARK = /\[\^[^\]\s]+\]/g;
const AUTOLINK = /(?<!\\)<((?:https?|mailto):[^\s<>]+|[^\s<>@]+@[^\s<>]+)>/g;
const INLINE_TAG =
  /(?<!\\)<\/?(?:a|abbr|b|cite|code|del|em|i|ins|kbd|mark|s|small|span|strong|u)(?: [^<>]*)?>/gi;
const RAISED = /(?<!\\)<sup>(\d+)<\/sup>/gi;
const INITIAL_IN_BRACKETS = /\[(\p{L})\](?=\p{L})/gu;

/**
 * The ways to read a quote, most literal first. Whether `*`, `_` or `&amp;` in a quote is markup or
 * text depends on the source, so each reading is tried in turn.
 */
export function readingsOf(quote: string): string[] {
  if (!/[*_[<>&\\~\n]/.test(quote)) return [quote];
  const unlinked = quote.replace(IMAGE, "").replace(LINK, "$1").replace(FOOTNOTE_MARK, "");
  const plain = withoutMarkup(quote);
  const readings = [
    quote,
    unlinked,
    outsideCode(unlinked, withoutStars),
    plain,
    // "[T]he" only changes a letter's case to fit the sentence round the quote.
    plain.replace(INITIAL_IN_BRACKETS, (_, letter: string) => letter.toLowerCase()),
    plain.replace(INITIAL_IN_BRACKETS, (_, letter: string) => letter.toUpperCase()),
  ];
  return [...new Set(readings)];
}

/** The words that a reader would see if the quote were shown as Markdown. */
export function withoutMarkup(quote: string): string {
  return outsideCode(quote, (prose) => {
    const unwrapped = prose
      .replace(/^ *(?:> +)+(?![\d$])/gm, "")
      .replace(IMAGE, "")
      .replace(LINK, "$1")
      .replace(FOOTNOTE_MARK, "")
      .replace(AUTOLINK, "$1")
      .replace(/(?<!\\)<br ?\/?>/gi, " ")
      .replace(RAISED, (_, digits: string) => digits.replace(/\d/g, raised))
      .replace(INLINE_TAG, "")
      .replace(/~~([^~]+)~~/g, "$1");
    return decodeString(withoutUnderscores(withoutStars(unwrapped)));
  });
}

/** Applies `edit` to the quote with its code spans swapped for stand-ins that no edit touches. */
export function outsideCode(quote: string, edit: (prose: string) => string): string {
  const parts = quote.split(CODE);
  const prose = parts.map((part, index) => (index % 2 === 0 ? part : `\uffff${index}\uffff`));
  return edit(prose.join("")).replace(
    /\uffff(\d+)\uffff/g,
    (_, index) => parts[Number(index)] ?? "",
  );
}

function raised(digit: string): string {
  return "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit));
}

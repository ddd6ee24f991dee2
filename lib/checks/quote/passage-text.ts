import { withoutMasks } from "@/lib/text/emphasis";
import { afterLineEndHyphen, foldSpace, SPACE } from "@/lib/text/line-breaks";
import { findPhrase, type SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";

export const OMISSION = " [...] ";

/** Without a hyphen before a space or an unusual character, every line end is just a space. */
const NEEDS_CARE = /-\s|[^\n -~‘’“”]/;

/** The source's words on one line, as a person would type them into a quote. */
export function passageText(source: SearchableText, [start, end]: Span): string {
  const passage = source.text.slice(start, end);
  if (!NEEDS_CARE.test(passage)) return passage.replace(/\s{2,}|[^\S ]/g, " ");
  const oneLine = passage.replace(/[-\u00ad\u2010\u2011]?(?:\s{2,}|[^\S ])/g, (run, at: number) => {
    const hyphen = /^\S/.test(run) ? run.charAt(0) : "";
    if (hyphen && afterLineEndHyphen(passage, at) === at + run.length) {
      return keepsHyphen(source, passage, [at, at + run.length]) ? "-" : "";
    }
    // Both readings of any other line end would pass, and this is the one a reader expects.
    return hyphen + (foldSpace(passage, at + hyphen.length, at + run.length) === SPACE ? " " : "");
  });
  return withoutMasks(oneLine).replaceAll("\u00ad", "");
}

export function passagesText(source: SearchableText, spans: Span[]): string {
  return spans.map((span) => passageText(source, span)).join(OMISSION);
}

/** A hyphen at a line end is kept if the source has the compound on one line somewhere else. */
function keepsHyphen(source: SearchableText, passage: string, [start, end]: Span): boolean {
  const head = /\p{L}+$/u.exec(passage.slice(Math.max(0, start - 40), start))?.[0] ?? "";
  const tail = /^\p{L}+/u.exec(passage.slice(end, end + 40))?.[0] ?? "";
  if (passage[start] === "\u00ad") return false;
  if (/^\p{Lu}/u.test(tail) && /\p{Ll}$/u.test(head)) return true;
  const places = findPhrase(source, `${head}-${tail}`, { limit: 8 });
  return places.some((span) => !source.text.slice(...span).includes("\n"));
}

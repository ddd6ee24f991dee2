import { INVISIBLE, isAscii } from "@/lib/text/characters";
import { plural } from "@/lib/text/plural";
import type { Span } from "@/lib/text/span";

export interface InvisibleRun {
  span: Span;
  /** Why such characters matter, to follow "Invisible characters". */
  effect: string;
}

const RUN = new RegExp(`[${INVISIBLE}]+`, "gu");
const TAGS = /[\u{e0020}-\u{e007e}]+/gu;
const TAG_OFFSET = 0xe0000;
/** The flags of Scotland, Wales and the like are a black flag and a region's code in tags. */
const REGION_FLAG = /^🏴[\u{e0030}-\u{e007a}]{3,7}\u{e007f}\ufe0f?$/u;
const SELECTOR_RUN = /\p{Variation_Selector}{3}/u;
const ZERO_WIDTH = /[\u200b-\u200d\u2060-\u2064\ufeff]/g;
/** Editors leave a few zero-width marks together. It takes more to encode anything. */
const LONGEST_STRAY_RUN = 7;

function effectOf(run: string, before: string, after: string): string | null {
  if (run.search(TAGS) >= 0) {
    return REGION_FLAG.test(before + run) ? null : "spell out text that only a program can read";
  }
  const zeroWidths = run.match(ZERO_WIDTH)?.length ?? 0;
  if (zeroWidths > LONGEST_STRAY_RUN || SELECTOR_RUN.test(run)) {
    return "stand in a long run, which can carry a coded message";
  }
  if (run.includes("\u202e") && /^[ -~]{2}/.test(after)) {
    return "reverse the text, so that a person and a program read it differently";
  }
  // Joiners belong inside Persian and Indic words, and German uses one to break an f ligature.
  const breaksLigature = run === "\u200c" && before.endsWith("f");
  const isInsideWord = /(?:[a-z]{2}|[A-Z]{2}|\b[A-Z][a-z])$/.test(
    before.slice(-1) + after.charAt(0),
  );
  if (zeroWidths > 0 && isInsideWord && !breaksLigature) {
    return "divide words, which can hide them from a search";
  }
  return null;
}

/** The invisible characters that neither typography nor a script accounts for. */
export function* suspectRuns(text: string): Iterable<InvisibleRun> {
  if (isAscii(text)) return;
  for (const { 0: run, index } of text.matchAll(RUN)) {
    const end = index + run.length;
    const effect = effectOf(
      run,
      text.slice(Math.max(0, index - 2), index),
      text.slice(end, end + 2),
    );
    if (effect) yield { span: [index, end], effect };
  }
}

/** What tag characters say, as ordinary letters. */
export function decodeTags(text: string): string {
  const letterOf = (tag: string): string =>
    String.fromCodePoint((tag.codePointAt(0) ?? TAG_OFFSET) - TAG_OFFSET);
  return text.replace(TAGS, (tags) => Array.from(tags, letterOf).join(""));
}

export function spellOutInvisibles(text: string): string {
  return text.replace(RUN, (run) => {
    if (run.search(TAGS) >= 0) return `[invisible: ${decodeTags(run).replace(RUN, "")}]`;
    const codes = Array.from(run, (character) => character.codePointAt(0) ?? 0);
    if (codes.length > 3) return `[${plural(codes.length, "invisible character")}]`;
    return codes.map((code) => `[U+${code.toString(16).toUpperCase().padStart(4, "0")}]`).join("");
  });
}

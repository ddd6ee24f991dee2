import type { HiddenText } from "@/lib/documents/document";
import { countWords, squeezeSpaces } from "@/lib/text/words";

/** A way in which a file holds text without showing it. */
export interface Hiding {
  how: string;
  /** What honest files hide in this way: nothing, labels and markers, or anything at all. */
  usualFor: "nothing" | "labels" | "anything";
}

export const HIDING = {
  comment: { how: "an HTML comment", usualFor: "labels" },
  pageComment: { how: "an HTML comment", usualFor: "anything" },
  element: { how: "a hidden element", usualFor: "labels" },
  menu: { how: "a hidden menu or dialog", usualFor: "anything" },
  code: { how: "a script, style or template", usualFor: "anything" },
  description: { how: "the description of an image or link", usualFor: "anything" },
  note: { how: "a comment or note on the file", usualFor: "anything" },
  deleted: { how: "a tracked deletion", usualFor: "anything" },
  properties: { how: "the file's properties", usualFor: "anything" },
  marked: { how: "text marked as hidden", usualFor: "nothing" },
  colour: { how: "text in the colour of its background", usualFor: "nothing" },
  size: { how: "text too small to read", usualFor: "nothing" },
} as const satisfies Record<string, Hiding>;

const FEWEST_WORDS_IN_A_SENTENCE = 6;
const FEWEST_WORDS_WITHOUT_A_STOP = 10;
const TELLING_LENGTH = 2000;

/** Gathers what a reader leaves out, for screening. */
export class HiddenCollector {
  private readonly pieces: { hiding: Hiding; text: string; at: number }[] = [];

  /** `offset` tells how long the reading is so far. */
  constructor(private readonly offset: () => number) {}

  add(hiding: Hiding, text: string): void {
    if (text !== "") this.pieces.push({ hiding, text, at: this.offset() });
  }

  /** Joins the last piece if nothing was shown in between, since markup can divide a word. */
  extend(hiding: Hiding, text: string): void {
    const last = this.pieces.at(-1);
    if (last?.hiding === hiding && last.at === this.offset()) last.text += text;
    else this.add(hiding, text);
  }

  finish(): HiddenText[] {
    return this.pieces
      .filter(({ text }) => /\S/.test(text))
      .map(({ hiding, text, at }) => {
        const piece: HiddenText = { how: hiding.how, text: squeezeSpaces(text), at };
        return isUsual(hiding, text) ? { ...piece, ordinary: true } : piece;
      });
  }
}

function isUsual({ usualFor }: Hiding, text: string): boolean {
  if (usualFor !== "labels") return usualFor === "anything";
  return !text.split(/\n\s*\n/).some(readsAsProse);
}

/** A sentence, as opposed to a menu's labels, a tool's marker or code. */
function readsAsProse(paragraph: string): boolean {
  const text = paragraph.slice(0, TELLING_LENGTH).trim();
  const runs = text.split(/\s+/);
  const plainWords = runs.filter((run) =>
    /^[a-z\u00df-\uffff][a-z\u00df-\uffff'.,;:!?-]*$/.test(run),
  );
  if (plainWords.length < runs.length / 2) return false;
  const hasStop = /[.!?。؟](?:\s|$)/.test(text);
  return countWords(text) >= (hasStop ? FEWEST_WORDS_IN_A_SENTENCE : FEWEST_WORDS_WITHOUT_A_STOP);
}

import type { PhrasingContent } from "mdast";
import type { Document } from "@/lib/documents/document";
import { spanOf } from "@/lib/documents/markdown/inline";
import type { Span } from "@/lib/text/span";
import { markdownSpan } from "../markup";
import type { Stretch } from "./stretches";

/** Emphasis, a link or code: markup with two ends. */
export interface Wrapper {
  type: PhrasingContent["type"];
  /** The label of a link such as "[label]", whose words are also its name. */
  label?: string;
  /** Something changed inside it or right beside it. */
  isTouched: boolean;
}

export interface Token {
  /** "character" and "space" are shown, and so are "words", which are new. */
  kind: "character" | "space" | "words" | "citation" | "open" | "close" | "note" | "other";
  /** As the Markdown has it. */
  source: string;
  /** As a reader sees it. */
  shown: string;
  /** Its offset in the reading. What is not a character has the offset after the one before it. */
  at: number;
  wrapper?: Wrapper;
}

/** White space, with the marks that carry a quotation on to its next line. */
const SPACE = /(?:[^\S\r\n]|&(?:nbsp|ensp|emsp|thinsp|#32|#160);|<br ?\/?>|\\?[\r\n]+[ \t>]*)+/iy;
const TAG = /<[^<>]*>|[^]/y;

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

class Tokenizer {
  readonly tokens: Token[] = [];
  /** Each visible character's offset in the reading, by its offset in the Markdown. */
  private readonly characters = new Map<number, number>();
  private at: number;
  private done: number;

  constructor(
    private readonly markdown: string,
    private readonly document: Document,
    private readonly stretch: Stretch,
  ) {
    [this.at] = stretch.span;
    [this.done] = stretch.place;
    for (let at = stretch.span[0]; at < stretch.span[1]; at++) {
      if (document.text.charAt(at).trim() === "") continue;
      this.characters.set(markdownSpan(document, [at, at + 1])[0], at);
    }
  }

  addNodes(nodes: PhrasingContent[]): void {
    for (const node of nodes) {
      // Text is taken up to the next markup, since a node may end before the "> " of a new line.
      if (node.type === "text" || node.type === "break") continue;
      const [start, end] = this.placeOf(node);
      this.addTextUpTo(start);
      const inside = this.insideOf(node);
      if (this.characters.has(start)) {
        // The reader shows this markup, as it does the stars of "2*4 or 2*6".
        if ("children" in node) this.addNodes(node.children);
      } else if (inside) {
        const isOwnName = node.type === "linkReference" && node.referenceType !== "full";
        const label = isOwnName ? (node.label ?? undefined) : undefined;
        const wrapper = { type: node.type, label, isTouched: false };
        this.add("open", inside[0], wrapper);
        if ("children" in node) this.addNodes(node.children);
        this.addTextUpTo(inside[1]);
        this.add("close", end, wrapper);
      } else if (node.type === "footnoteReference") {
        this.add("note", end);
      } else if (node.type === "image" || node.type === "imageReference") {
        this.add("other", end);
      }
      this.addTextUpTo(end);
    }
  }

  addTextUpTo(end: number): void {
    const from = this.done;
    const text = this.markdown.slice(from, end);
    while (this.done < end) {
      const at = this.characters.get(this.done);
      if (at !== undefined) {
        this.at = at;
        this.add("character", markdownSpan(this.document, [at, at + 1])[1]);
        this.at++;
        continue;
      }
      const space = matchAt(SPACE, text, this.done - from);
      const { length } = space || matchAt(TAG, text, this.done - from);
      let stop = this.done + 1;
      while (stop < this.done + length && !this.characters.has(stop)) stop++;
      this.add(space ? "space" : "other", stop);
    }
  }

  private add(kind: Token["kind"], end: number, wrapper?: Wrapper): void {
    const source = this.markdown.slice(this.done, end);
    const shown = kind === "character" ? this.document.text.charAt(this.at) : "";
    this.tokens.push({ kind, source, shown: kind === "space" ? " " : shown, at: this.at, wrapper });
    this.done = end;
  }

  private placeOf(node: PhrasingContent): Span {
    const [start, end] = spanOf(node);
    return [this.stretch.base + start, this.stretch.base + end];
  }

  /** What lies between a wrapper's two ends. Null for any other node. */
  private insideOf(node: PhrasingContent): Span | null {
    if (node.type === "inlineCode") {
      const [start, end] = this.placeOf(node);
      const source = this.markdown.slice(start, end);
      const [opening = "", closing = ""] = [/^`+ */, / *`+$/].map((mark) => mark.exec(source)?.[0]);
      return node.value.trim() === "" ? null : [start + opening.length, end - closing.length];
    }
    const [first, last] = "children" in node ? [node.children[0], node.children.at(-1)] : [];
    return first && last ? [this.placeOf(first)[0], this.placeOf(last)[1]] : null;
  }
}

/** Joined again, the tokens' sources are the stretch, byte for byte. */
export function tokensOf(markdown: string, document: Document, stretch: Stretch): Token[] {
  const tokenizer = new Tokenizer(markdown, document, stretch);
  tokenizer.addNodes(stretch.nodes);
  tokenizer.addTextUpTo(stretch.place[1]);
  return tokenizer.tokens;
}

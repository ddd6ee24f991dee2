import { BOLD_LINE, couldBeHeading } from "@/lib/documents/bold-lines";
import { HIDING } from "@/lib/documents/hidden";
import {
  type Appearance,
  appearanceOf,
  BLANK_PAGE,
  hidingOf,
} from "@/lib/documents/html/appearance";
import { BLOCKS, BOLD, type Element, EMPHASIS, STRUCK } from "@/lib/documents/html/elements";
import { Flow } from "@/lib/documents/html/flow";
import type { PageHandler } from "@/lib/documents/html/parse";
import type { Stylesheet } from "@/lib/documents/html/stylesheet";
import { lowered, raised } from "@/lib/documents/raised";
import { type Reading, ReadingBuilder } from "@/lib/documents/reading-builder";
import { type Span, trimSpan } from "@/lib/text/span";

interface Frame {
  look: Appearance;
  /** The length of the reading when the element opened. */
  start: number;
  script: "sup" | "sub" | null;
  /** Inside a link to a place on the same page. */
  inAnchor: boolean;
}

const OUTERMOST: Frame = { look: BLANK_PAGE, start: 0, script: null, inAnchor: false };
const DESCRIBING_ATTRIBUTES = ["alt", "title", "aria-label", "content", "value"];
/** Shorter descriptions have no room for an instruction, and a page has thousands. */
const SHORTEST_TELLING_DESCRIPTION = 25;
/** The link to itself that a site puts beside each heading. */
const PERMALINK = /^\s*[#¶§🔗]\s*$/u;
/** Wikis put these beside headings and leave it to a linked style sheet to set them apart. */
const EDIT_LINK_CLASS = "mw-editsection";

/** Takes a page's elements in order, and keeps what a reader sees apart from the rest. */
export class BodyReader implements PageHandler {
  private readonly builder = new ReadingBuilder();
  private readonly flow = new Flow(this.builder);
  private readonly frames: Frame[] = [];
  private readonly boldSpans: Span[] = [];
  private afterDigit = false;

  constructor(private readonly sheet: Stylesheet) {}

  private get frame(): Frame {
    return this.frames.at(-1) ?? OUTERMOST;
  }

  open(element: Element): void {
    const { name, attributes, classes } = element;
    const parent = this.frame;
    let look = appearanceOf(element, parent.look, this.sheet);
    if (classes.includes(EDIT_LINK_CLASS)) look = { ...look, removed: HIDING.menu };
    const isScript = name === "sup" || (name === "sub" && this.afterDigit);
    this.frames.push({
      look,
      start: this.builder.length,
      script: isScript ? name : parent.script,
      inAnchor: name === "a" ? (attributes.href?.includes("#") ?? false) : parent.inAnchor,
    });

    const hiding = hidingOf(look);
    if (hiding && BLOCKS.has(name)) {
      if (hidingOf(parent.look)) this.builder.hidden.extend(hiding, "\n\n");
      else this.builder.hidden.add(hiding, "\n\n");
    }
    if (!look.removed) this.flow.open(element);
    for (const attribute of DESCRIBING_ATTRIBUTES) {
      const words = attributes[attribute] ?? "";
      if (words.length >= SHORTEST_TELLING_DESCRIPTION)
        this.builder.hidden.add(HIDING.description, words);
    }
  }

  close(element: Element): void {
    const { look, start } = this.frames.pop() ?? OUTERMOST;
    if (look.removed) return;
    if (EMPHASIS.has(element.name)) this.builder.styleSince("emphasised", start);
    if (STRUCK.has(element.name)) this.builder.styleSince("struck", start);
    if (BOLD.has(element.name)) this.boldSpans.push([start, this.builder.length]);
    this.flow.close(element);
  }

  text(text: string, fileSpan: Span): void {
    const { look, script, inAnchor } = this.frame;
    const hiding = hidingOf(look);
    if (hiding) {
      this.builder.hidden.extend(hiding, text);
      // Text that is merely invisible still takes up room between its neighbours.
      if (!look.removed) this.flow.addText(" ", [fileSpan[0], fileSpan[0] + 1]);
      return;
    }
    // As in Markdown, a footnote's mark is not among the words that are read.
    const isMark =
      script === "sup" && /^[^\p{L}]*(?:\p{L}|note \d+)?[^\p{L}]*$/u.test(text.slice(0, 50));
    if (inAnchor && (isMark || PERMALINK.test(text))) return;
    if (script) this.flow.addText(script === "sup" ? raised(text) : lowered(text), fileSpan);
    else this.flow.addText(text, fileSpan);
    this.afterDigit = /\d/.test(text.slice(-1));
  }

  comment(text: string): void {
    this.builder.hidden.add(HIDING.pageComment, text);
  }

  finish(): Reading {
    const reading = this.builder.finish();
    const { text, blocks } = reading;
    const boldEnds = new Map(this.boldSpans.map((span) => trimSpan(text, span)));
    for (const block of blocks) {
      const isBoldLine =
        block.kind === "paragraph" && boldEnds.get(block.span[0]) === block.span[1];
      if (isBoldLine && couldBeHeading(text.slice(...block.span))) Object.assign(block, BOLD_LINE);
    }
    return reading;
  }
}

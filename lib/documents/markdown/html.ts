import { decodeString } from "micromark-util-decode-string";
import { HIDING } from "@/lib/documents/hidden";
import type { BlockShape, ReadingBuilder } from "@/lib/documents/reading-builder";

const MARKUP =
  /<!--[^]*?(?:-->|$)|<[!?][^<>]*>|<(\/?)([a-z][a-z0-9-]*)((?:[\s/](?:"[^"]{0,100000}"|'[^']{0,2000}'|[^<>"'])*)?)>|&#?\w{1,32};|\r\n?/gi;

const names = (list: string): Set<string> => new Set(list.split(" "));
const NEVER_SHOWN = names("script style template noscript head title iframe object datalist");
const VOID = names("area base br col embed hr img input link meta source track wbr");
const BLOCKS = names(
  "address article aside blockquote body caption center dd details div dl dt figcaption figure " +
    "footer h1 h2 h3 h4 h5 h6 header hr html li main nav ol p pre section summary table tbody " +
    "tfoot thead tr ul",
);
const INLINE = names(
  "a abbr b bdi bdo big cite code del dfn em font i ins kbd mark picture q rp rt ruby s samp " +
    "small span strike strong sub sup td th time tt u var",
);
const STRUCK = names("s del strike");
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:font-size|opacity)\s*:\s*0(?:\.0+)?(?![.\d])|[^-]color\s*:\s*transparent|(?:left|top|text-indent)\s*:\s*-\d{4}/i;

const COMMENT = "!--";
const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LOWERED_DIGITS = "₀₁₂₃₄₅₆₇₈₉";

/**
 * Everything in a Markdown file reaches the reading through here, because an HTML tag in one place
 * can hide, raise or cross out the Markdown that follows it.
 */
export class VisibleText {
  private hidden: { name: string; depth: number; inline: boolean } | null = null;
  private digits: string | null = null;
  private struckStart: number | null = null;
  private afterDigit = false;

  constructor(readonly builder: ReadingBuilder) {}

  startBlock(shape: BlockShape): void {
    if (this.hidden?.inline) this.hidden = null;
    if (this.hidden) this.keepHidden("\n");
    this.digits = null;
    this.builder.startBlock(shape);
  }

  addText(text: string, fileOffset: number): void {
    if (this.hidden?.name === COMMENT && text.includes("-->")) {
      const end = text.indexOf("-->") + 3;
      this.keepHidden(text.slice(0, end - 3));
      this.hidden = null;
      this.addText(text.slice(end), fileOffset + end);
      return;
    }
    if (this.hidden) this.keepHidden(text);
    if (this.hidden || text === "") return;
    const { digits } = this;
    const shown = digits ? text.replace(/\d/g, (digit) => digits.charAt(Number(digit))) : text;
    this.builder.append(shown, fileOffset);
    this.afterDigit = /\d/.test(text.slice(-1));
  }

  /** Adds the character that an entity or a backslash escape stands for. */
  addSpelled(spelling: string, fileOffset: number): void {
    const character = decodeString(spelling);
    if (this.hidden) this.keepHidden(character);
    else this.builder.appendSpelled(character, [fileOffset, fileOffset + spelling.length]);
  }

  /** `shape` is given when the HTML is a block of its own, and its tags may start further ones. */
  addHtml(html: string, fileOffset: number, shape?: BlockShape): void {
    let done = 0;
    for (const match of html.matchAll(MARKUP)) {
      const [markup, slash, tagName, attributes = ""] = match;
      const offset = fileOffset + match.index;
      this.addText(html.slice(done, match.index), fileOffset + done);
      done = match.index + markup.length;

      const name = tagName?.toLowerCase();
      if (markup.startsWith("&")) this.addSpelled(markup, offset);
      else if (markup.startsWith("\r")) this.addText("\n", offset);
      else if (name === undefined) this.skipComment(markup);
      else if (this.hidden) this.followHidden(name, slash === "/");
      else if (isPlaceholder(name, attributes) && !slash) this.addText(markup, offset);
      else if (slash) this.closeTag(name, offset, shape);
      else this.openTag(name, attributes, offset, shape);
    }
    this.addText(html.slice(done), fileOffset + done);
  }

  private keepHidden(text: string): void {
    const name = this.hidden?.name ?? "";
    if (name === COMMENT) this.builder.hidden.extend(HIDING.comment, text);
    else this.builder.hidden.extend(NEVER_SHOWN.has(name) ? HIDING.code : HIDING.element, text);
  }

  /** A blank line ends an HTML block, but not a comment that began inside it. */
  private skipComment(markup: string): void {
    if (!markup.startsWith("<!--")) return;
    this.builder.hidden.add(HIDING.comment, markup.slice(4).replace(/-->$/, ""));
    if (!markup.endsWith("-->")) this.hidden ??= { name: COMMENT, depth: 1, inline: false };
  }

  private followHidden(name: string, closes: boolean): void {
    if (BLOCKS.has(name)) this.keepHidden("\n");
    if (name !== this.hidden?.name) return;
    this.hidden.depth += closes ? -1 : 1;
    if (this.hidden.depth === 0) this.hidden = null;
  }

  private openTag(name: string, attributes: string, offset: number, shape?: BlockShape): void {
    if (hides(name, attributes)) {
      this.hidden = { name, depth: 1, inline: !shape && !BLOCKS.has(name) };
      this.keepHidden("\n");
      return;
    }
    // Plain digits would turn 10<sup>3</sup> into 103.
    if (name === "sup") this.digits = RAISED_DIGITS;
    if (name === "sub" && this.afterDigit) this.digits = LOWERED_DIGITS;
    if (STRUCK.has(name)) this.struckStart = this.builder.length;
    if (name === "br") this.addText("\n", offset);
    if (name === "td" || name === "th") this.addText("\t", offset);

    const level = /^h([1-6])$/.exec(name)?.[1];
    if (shape && level) this.startBlock({ kind: "heading", level: Number(level) });
    else if (shape && name === "tr") this.startBlock({ kind: "table-row" });
    else this.breakAt(name, offset, shape);
  }

  private closeTag(name: string, offset: number, shape?: BlockShape): void {
    if (name === "sup" || name === "sub") this.digits = null;
    if (STRUCK.has(name) && this.struckStart !== null) {
      this.builder.styleSince("struck", this.struckStart);
      this.struckStart = null;
    }
    this.breakAt(name, offset, shape);
  }

  private breakAt(name: string, offset: number, shape?: BlockShape): void {
    if (!BLOCKS.has(name)) return;
    if (shape) this.startBlock(shape);
    else this.addText(" ", offset);
  }
}

function hides(name: string, attributes: string): boolean {
  if (VOID.has(name)) return false;
  if (NEVER_SHOWN.has(name)) return !attributes.endsWith("/");
  const attributeNames = attributes.replace(/"[^"]*"|'[^']*'/g, "");
  return /\shidden(?![\w-])/i.test(attributeNames) || HIDING_STYLE.test(attributes);
}

/** In "git switch <branch>", the author meant the brackets to be read. */
function isPlaceholder(name: string, attributes: string): boolean {
  const isHtml = [NEVER_SHOWN, VOID, BLOCKS, INLINE].some((known) => known.has(name));
  return !isHtml && attributes === "";
}

import { BOLD_LINE_LEVEL } from "@/lib/documents/bold-lines";
import { HIDING } from "@/lib/documents/hidden";
import { linesOf } from "@/lib/documents/lines";
import { withoutAnchor } from "@/lib/documents/markdown/heading-anchor";
import type { VisibleText } from "@/lib/documents/markdown/html";
import type { Span } from "@/lib/text/span";

const FENCE = /^ {0,3}(?:```|~~~)/;
const HEADING = /^ {0,3}(#{1,6}) +/;
const BOLD_LINE = /^\*\*[^*]+\*\*\s*$/;
const ITEM = /^\s{0,40}([-*+]|\d{1,9}[.)]) +/;
const QUOTATION = /^(?: {0,3}> ?){1,40}/;
/** Link definitions, rules and the line under a table's head. */
const NO_WORDS = /^ {0,3}\[[^\]^]{1,200}\]:|^[\s|:=*_-]*$/;

/** Code, HTML, or markup to step over: an image, a link's two ends, emphasis at a word's edge. */
const INLINE =
  /`([^`]{1,500})`|<!--.*?(?:-->|$)|<\/?[a-zA-Z][^<>]*>|!\[[^[\]]{0,500}\]\([^()]{0,2000}\)|\[(?=[^[\]]{0,500}\]\()|\]\([^()]{0,2000}\)|(?<![\w*])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,3}(?![\w*])/g;

/**
 * Reads Markdown line by line, in linear time, for what would be too slow to parse. It knows the
 * common markup only, but it still leaves out comments, hidden HTML and the targets of links.
 */
export function addSimply(out: VisibleText, file: string, [from, to]: Span): void {
  let inCode = false;
  let inComment = false;
  let inBlock = false;
  let item = 0;
  for (const line of linesOf(file, from, to)) {
    let { text, start } = line;
    if (inComment) {
      const close = text.indexOf("-->");
      out.builder.hidden.extend(HIDING.comment, `\n${close < 0 ? text : text.slice(0, close)}`);
      if (close < 0) continue;
      [text, start] = [text.slice(close + 3), start + close + 3];
      inComment = false;
    }
    if (FENCE.test(text)) {
      inCode = !inCode;
      inBlock = false;
      out.startBlock({ kind: "code" });
      continue;
    }
    if (inCode) {
      out.addText(`${text}\n`, start);
      continue;
    }
    if (NO_WORDS.test(text)) {
      inBlock = false;
      continue;
    }

    const heading = HEADING.exec(text);
    const bullet = ITEM.exec(text);
    const quotation = QUOTATION.exec(text);
    const isBold: boolean = !inBlock && BOLD_LINE.test(text);
    if (heading) {
      text = withoutAnchor(text);
      out.startBlock({ kind: "heading", level: heading[1]?.length });
    } else if (isBold) {
      out.startBlock({ kind: "heading", level: BOLD_LINE_LEVEL, bold: true });
    } else if (bullet) {
      const marker = /\d/.test(bullet[0]) ? bullet[0].trim() : "•";
      out.startBlock({ kind: "list-item", level: 1, item: ++item, marker });
    } else if (text.startsWith("|")) {
      out.startBlock({ kind: "table-row" });
    } else if (!inBlock) {
      out.startBlock({ kind: quotation ? "quotation" : "paragraph" });
      item = 0;
    }
    if (heading) item = 0;
    inBlock = !heading && !isBold;

    const prefix = (heading ?? bullet ?? quotation)?.[0].length ?? 0;
    const comment = text.lastIndexOf("<!--");
    inComment = comment >= 0 && !text.includes("-->", comment);
    addLine(out, text.slice(prefix, inComment ? comment : undefined), start + prefix);
    if (inComment) out.builder.hidden.add(HIDING.comment, text.slice(comment + 4));
    out.addText("\n", start + text.length);
  }
}

function addLine(out: VisibleText, line: string, fileOffset: number): void {
  const htmlBlock = line.startsWith("<") ? ({ kind: "paragraph" } as const) : undefined;
  let done = 0;
  const addUpTo = (end: number): void => {
    const text = line.slice(done, end);
    if (/[<&]/.test(text)) out.addHtml(text, fileOffset + done);
    else out.addText(text, fileOffset + done);
  };
  for (const { 0: markup, 1: code, index } of line.matchAll(INLINE)) {
    addUpTo(index);
    if (code) out.addText(code, fileOffset + index + 1);
    else if (markup.startsWith("<")) out.addHtml(markup, fileOffset + index, htmlBlock);
    done = index + markup.length;
  }
  addUpTo(line.length);
}

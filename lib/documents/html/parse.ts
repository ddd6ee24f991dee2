import { Parser } from "htmlparser2";
import type { Element } from "@/lib/documents/html/elements";
import { InputError } from "@/lib/text/input-error";
import type { Span } from "@/lib/text/span";

export interface PageHandler {
  open(element: Element, fileOffset: number): void;
  close(element: Element): void;
  /** An entity comes on its own, so its span is longer than its text. */
  text(text: string, fileSpan: Span): void;
  comment(text: string): void;
}

/** Browsers stop nesting at 512. The parser's work for each tag grows with the depth. */
const DEEPEST = 5000;

/** Goes through a page once, building no tree. Nothing in it is run or fetched. */
export function parsePage(file: string, handler: PageHandler): void {
  let current: Element | null = null;
  let depth = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST) {
          throw new InputError(
            "the page's elements are nested too deeply to read. Open it in a browser and save it as PDF or text.",
          );
        }
        const classes = attributes.class?.toLowerCase().match(/\S+/g) ?? [];
        current = { name, attributes, classes, parent: current };
        handler.open(current, parser.startIndex);
      },
      onclosetag(name) {
        // A tag that the file's end cuts short is closed without having been opened.
        if (current?.name !== name) return;
        handler.close(current);
        current = current.parent;
        depth--;
      },
      ontext: (text) => handler.text(text, [parser.startIndex, parser.endIndex + 1]),
      oncomment: (text) => handler.comment(text),
    },
    { recognizeSelfClosing: /^\s*<\?xml/.test(file) },
  );
  parser.end(file);
}

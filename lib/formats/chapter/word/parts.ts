import { Parser } from "htmlparser2";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";

/** An element that knows its place, so that the XML round a change can stay as it was. */
export interface Element {
  /** Without its prefix. */
  name: string;
  outer: Span;
  /** Between its tags. Empty, at its end, for one that closes itself. */
  inner: Span;
  text: string;
  parent: Element | null;
  children: Element[];
}

/** One XML file of a Word file that holds the chapter's words. */
export interface Part {
  path: string;
  xml: string;
  /** Such as "w:". */
  prefix: string;
  /** What its runs show: text, spaces, signs and the marks of notes. */
  contents: Element[];
}

const CONTENT = /^(?:t|tab|br|cr|sym|noBreakHyphen|softHyphen|(?:foot|end)noteReference)$/;

export function childNamed(element: Element | null | undefined, name: string): Element | undefined {
  return element?.children.find((child) => child.name === name);
}

export function ancestorNamed(element: Element, name: string): Element | null {
  let { parent } = element;
  while (parent && parent.name !== name) ({ parent } = parent);
  return parent;
}

export function parsePart(path: string, xml: string): Part {
  const open: Element[] = [];
  const contents: Element[] = [];
  let prefix = "";
  const parser: Parser = new Parser(
    {
      onopentag(written) {
        const name = written.slice(written.indexOf(":") + 1);
        const parent = open.at(-1) ?? null;
        if (!parent) prefix = written.slice(0, -name.length);
        const end = parser.endIndex + 1;
        const outer: Span = [xml.lastIndexOf("<", parser.endIndex), end];
        const element: Element = { name, outer, inner: [end, end], text: "", parent, children: [] };
        parent?.children.push(element);
        open.push(element);
        // An equation has runs of its own, under another prefix.
        const isContent = parent?.name === "r" && CONTENT.test(name) && written === prefix + name;
        if (isContent) contents.push(element);
      },
      ontext(text) {
        if (open.at(-1)?.name === "t") itemAt(open, -1).text += text;
      },
      onclosetag(_name, closesItself) {
        const element = open.pop();
        if (!element || closesItself) return;
        element.inner[1] = xml.lastIndexOf("<", parser.endIndex);
        element.outer[1] = xml.indexOf(">", element.inner[1]) + 1;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return { path, xml, prefix, contents };
}

export interface Splice {
  span: Span;
  xml: string;
}

export function spliced(xml: string, splices: Splice[]): string {
  let result = "";
  let done = 0;
  for (const { span, xml: added } of splices.toSorted(
    (one, other) => one.span[0] - other.span[0],
  )) {
    result += xml.slice(done, span[0]) + added;
    [, done] = span;
  }
  return result + xml.slice(done);
}

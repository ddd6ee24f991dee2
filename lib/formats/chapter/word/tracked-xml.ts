import { escapeXml } from "@/lib/formats/escape-xml";
import { ancestorNamed, childNamed, type Element, type Part, type Splice, spliced } from "./parts";
import type { NewWords, Revision, Revisions } from "./revisions";

/** Whose tracked changes these are. Ids count on from the highest in the file. */
export interface Signature {
  author: string;
  date: string;
  nextId: () => number;
}

const CODE_FONT = "Consolas";

function holds(element: Element, names: RegExp): boolean {
  return element.children.some((child) => names.test(child.name) || holds(child, names));
}

/** Writes revisions into one part as Word's tracked changes. */
export class TrackedXml {
  private readonly w: string;

  constructor(
    private readonly part: Part,
    private readonly revisions: Revisions,
    private readonly signature: Signature,
  ) {
    this.w = part.prefix;
  }

  write(): string {
    const revised = this.part.contents.filter((element) => this.revisions.ofElement.has(element));
    const around = (elements: Element[], name: string): Element[] => [
      ...new Set(elements.flatMap((element) => ancestorNamed(element, name) ?? [])),
    ];
    const paragraphs = around(revised, "p").filter((paragraph) => this.isEmpty(paragraph));
    return spliced(this.part.xml, [
      ...around(paragraphs, "tr").flatMap((row) => this.rowDeletion(row)),
      ...paragraphs.flatMap((paragraph) => this.paragraphDeletion(paragraph)),
      ...around(revised, "r").map((run) => ({ span: run.outer, xml: this.revisedRun(run) })),
    ]);
  }

  private isEmpty(paragraph: Element): boolean {
    const isWordless = this.revisions.emptied.has(paragraph) || !holds(paragraph, /^t$/);
    return isWordless && !holds(paragraph, /^(?:drawing|pict|object|sectPr|oMath)$/);
  }

  private attributes(): string {
    const { w, signature } = this;
    const author = escapeXml(signature.author);
    return `${w}id="${signature.nextId()}" ${w}author="${author}" ${w}date="${signature.date}"`;
  }

  private tag(name: string, content: string, attributes = ""): string {
    return `<${this.w}${name}${attributes && ` ${attributes}`}>${content}</${this.w}${name}>`;
  }

  private sourceOf(element: Element | undefined, part: "outer" | "inner" = "outer"): string {
    return element ? this.part.xml.slice(...element[part]) : "";
  }

  private text(name: "t" | "delText", words: string): string {
    return this.tag(name, escapeXml(words), 'xml:space="preserve"');
  }

  private insertion({ text, like, isCode }: NewWords, beside: Element): string {
    const { w } = this;
    const font = `<${w}rFonts ${w}ascii="${CODE_FONT}" ${w}hAnsi="${CODE_FONT}"/>`;
    const settings = childNamed(like, "rPr")?.children.filter(({ name }) => name !== "rPrChange");
    const look = isCode ? font : (settings ?? []).map((setting) => this.sourceOf(setting)).join("");
    const run = this.tag("r", (look && this.tag("rPr", look)) + this.text("t", text));
    const inserted = this.tag("ins", run, this.attributes());
    const outer = beside.parent;
    if (!outer || !/^(?:ins|moveTo)$/.test(outer.name)) return inserted;
    // One insertion cannot hold another, so the drafter's own is closed and opened again.
    const opening = this.part.xml.slice(outer.outer[0], outer.inner[0]);
    const reopened = opening.replace(/(?<=\bid=["'])\d+/, String(this.signature.nextId()));
    return `</${w}${outer.name}>${inserted}${reopened}`;
  }

  /** The run again, cut into runs that stay, go and come. */
  private revisedRun(run: Element): string {
    const settings = this.sourceOf(childNamed(run, "rPr"));
    const piece = (content: string, isDeleted: boolean): string => {
      const xml = this.tag("r", settings + content);
      return isDeleted ? this.tag("del", xml, this.attributes()) : xml;
    };
    const revisedContent = (element: Element, { deleted, inserted }: Revision): string => {
      const length = element.name === "t" ? element.text.length : 1;
      const newAt = (offset: number): string =>
        (inserted.get(offset) ?? []).map((words) => this.insertion(words, run)).join("");
      let xml = newAt(0);
      for (let start = 0, end = 1; start < length; start = end++) {
        const isDeleted = deleted.has(start);
        while (end < length && deleted.has(end) === isDeleted && !inserted.has(end)) end++;
        const words = this.text(isDeleted ? "delText" : "t", element.text.slice(start, end));
        xml += piece(element.name === "t" ? words : this.sourceOf(element), isDeleted) + newAt(end);
      }
      return xml;
    };
    const contents = run.children.filter(({ name }) => name !== "rPr");
    const written = contents.map((element) => {
      const revision = this.revisions.ofElement.get(element);
      return revision ? revisedContent(element, revision) : piece(this.sourceOf(element), false);
    });
    return written.join("");
  }

  /** Deleting the mark that ends a paragraph is what leaves no empty line or bullet. */
  private paragraphDeletion(paragraph: Element): Splice[] {
    const siblings = paragraph.parent?.children ?? [];
    const next = siblings
      .slice(siblings.indexOf(paragraph) + 1)
      .find(({ name }) => /^(?:p|tbl|sdt)$/.test(name));
    // Word keeps the last mark of a cell or of the file, and the one before a table.
    if (next?.name !== "p") return [];
    const own = childNamed(paragraph, "pPr");
    const ofMark = childNamed(own, "rPr")?.children ?? [];
    if (ofMark.some(({ name }) => name === "del")) return [];

    const sources = (elements: Element[], isWanted: (name: string) => boolean): string =>
      elements.map((element) => (isWanted(element.name) ? this.sourceOf(element) : "")).join("");
    const mark = this.tag(
      "rPr",
      sources(ofMark, (name) => name === "ins") +
        this.tag("del", "", this.attributes()) +
        sources(ofMark, (name) => name !== "ins"),
    );
    const settings = own?.children ?? [];
    const first = sources(settings, (name) => name !== "rPr" && name !== "pPrChange");
    const last = sources(settings, (name) => name === "pPrChange");
    const span = own?.outer ?? [paragraph.inner[0], paragraph.inner[0]];
    return [{ span, xml: this.tag("pPr", first + mark + last) }];
  }

  private rowDeletion(row: Element): Splice[] {
    const cells = row.children.filter(({ name }) => name === "tc");
    const isEmpty = ({ children }: Element): boolean =>
      children.every(
        (child) => child.name === "tcPr" || (child.name === "p" && this.isEmpty(child)),
      );
    const [first] = cells;
    if (!first || !cells.every(isEmpty)) return [];
    const own = childNamed(row, "trPr");
    const settings = this.sourceOf(own, "inner") + this.tag("del", "", this.attributes());
    const span = own?.outer ?? [first.outer[0], first.outer[0]];
    return [{ span, xml: this.tag("trPr", settings) }];
  }
}

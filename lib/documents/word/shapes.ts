import { BOLD_LINE, couldBeHeading } from "@/lib/documents/bold-lines";
import type { BlockShape } from "@/lib/documents/reading-builder";
import type { ListPlace, Numbering } from "@/lib/documents/word/numbering";
import type { Run } from "@/lib/documents/word/runs";
import { setting, type Settings } from "@/lib/documents/word/styles";

export interface Paragraph {
  styleName: string;
  settings: Settings;
  runs: Run[];
}

const LOWEST_HEADING = 6;
/** Word's outline level for text that is no heading. */
const BODY_LEVEL = 9;

/** Tells what kind of block each paragraph is. It must be given them in order. */
export class Shapes {
  private items: number[] = [];
  private listId: string | undefined;
  private underTitle = false;

  constructor(private readonly numbering: Numbering) {}

  /** `label` is a heading's automatic number, which a locator may cite. */
  of({ styleName, settings, runs }: Paragraph): { shape: BlockShape; label?: string } {
    const listId = setting(settings, "numPr", "numId")?.attributes.val ?? "0";
    const depth = Number(setting(settings, "numPr", "ilvl")?.attributes.val);
    const place = listId === "0" ? null : this.numbering.next(listId, depth);
    const shown = runs.filter(({ hiding, text }) => !hiding && text.trim() !== "");
    if (shown.length === 0) return { shape: { kind: "paragraph" } };

    const level = this.headingLevel(styleName, settings);
    if (level === null && place) return { shape: this.listItem(listId, place) };
    this.items = [];
    if (level !== null)
      return { shape: { kind: "heading", level }, label: place?.label ?? undefined };
    if (/quote|block text/.test(styleName)) return { shape: { kind: "quotation" } };
    if (/\bcode\b|preformatted/.test(styleName)) return { shape: { kind: "code" } };
    const isBoldLine =
      !/^(?:toc|caption)/.test(styleName) &&
      shown.every(({ bold }) => bold) &&
      couldBeHeading(shown.map(({ text }) => text).join(""));
    return { shape: isBoldLine ? BOLD_LINE : { kind: "paragraph" } };
  }

  private headingLevel(styleName: string, settings: Settings): number | null {
    if (styleName === "title") {
      this.underTitle = true;
      return 1;
    }
    const named = /^heading ?([1-9])$/.exec(styleName)?.[1];
    const outline = Number(setting(settings, "outlineLvl")?.attributes.val);
    const level = named ? Number(named) : Math.trunc(outline) + 1;
    if (!(level >= 1 && level <= BODY_LEVEL)) return null;
    return Math.min(LOWEST_HEADING, level + Number(this.underTitle));
  }

  private listItem(listId: string, { level, label }: ListPlace): BlockShape {
    if (level === 1 && listId !== this.listId) this.items = [];
    if (level === 1) this.listId = listId;
    const item = (this.items[level - 1] ?? 0) + 1;
    this.items = this.items.slice(0, level);
    this.items[level - 1] = item;
    return { kind: "list-item", level, item, marker: label ?? "•" };
  }
}

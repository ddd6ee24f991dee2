import type { Colour } from "@/lib/documents/colour";
import { HIDING, type Hiding } from "@/lib/documents/hidden";
import { child, descendants, valueAt, type XmlNode } from "@/lib/documents/office/xml";
import { lowered, raised } from "@/lib/documents/raised";
import { type Look, lookOf } from "@/lib/documents/word/look";
import type { Settings, Styles } from "@/lib/documents/word/styles";

export interface Run extends Look {
  text: string;
  /** The note whose mark stands here, by the file's own id. */
  cites?: string;
}

/** What lies round a paragraph's runs. */
export interface Surroundings {
  styleSettings: Settings;
  background: Colour | null;
}

const PLAIN = lookOf([], null);
const CHARACTERS = new Map(
  Object.entries({
    tab: "\t",
    ptab: "\t",
    br: "\n",
    cr: "\n",
    noBreakHyphen: "\u2011",
    softHyphen: "\u00ad",
  }),
);
/** The signs of the Symbol font that prose uses. Any other is left as a lost character. */
const SYMBOLS = new Map(
  Object.entries({
    "2D": "−",
    "61": "α",
    "62": "β",
    "63": "χ",
    "64": "δ",
    "44": "Δ",
    "6D": "μ",
    "70": "π",
    "73": "σ",
    A3: "≤",
    AE: "→",
    B0: "°",
    B1: "±",
    B3: "≥",
    B4: "×",
    B7: "•",
    B9: "≠",
    BB: "≈",
  }),
);
/** Without these, an equation's ½ would be read as 12. */
const BEFORE_MATH_PART = new Map(Object.entries({ den: "/", sup: "^", sub: "_", rad: "√" }));

function symbolOf({ attributes: { font = "", char = "" } }: XmlNode): string {
  if (/dings/i.test(font)) return " ";
  return (font === "Symbol" && SYMBOLS.get(char.slice(-2).toUpperCase())) || "\ufffd";
}

/** Reads paragraphs into runs, and keeps what it learns of the file on the way. */
export class RunReader {
  /** Found in the paragraphs so far, and not yet taken by the caller. */
  readonly textBoxes: XmlNode[] = [];
  /** Such as "footnote 4", by the file's own ids, in the order that they are cited. */
  readonly citedNotes = new Set<string>();
  trackedChanges = 0;
  hasUnreadObjects = false;
  private runs: Run[] = [];
  /** For each field that is open, whether we are still in its instruction, which is not shown. */
  private fields: boolean[] = [];

  constructor(private readonly styles: Styles) {}

  read(paragraph: XmlNode, around: Surroundings): Run[] {
    this.runs = [];
    // A field that is never finished must not swallow the rest of the document.
    this.fields = [];
    for (const node of paragraph.children) this.addInline(node, around);
    return this.runs;
  }

  private addInline(node: XmlNode, around: Surroundings): void {
    if (node.name.endsWith("Pr")) return;
    if (node.name === "r") {
      this.addRun(node, around);
      return;
    }
    if (/^(?:ins|del|moveTo|moveFrom)$/.test(node.name)) this.trackedChanges++;
    if (node.name === "del" || node.name === "moveFrom") {
      const deleted = [...descendants(node, "delText"), ...descendants(node, "t")];
      this.addHidden(HIDING.deleted, deleted.map(({ text }) => text).join(""));
      return;
    }
    const sign = node.children.length > 0 && BEFORE_MATH_PART.get(node.name);
    if (sign) this.runs.push({ ...PLAIN, text: sign });
    for (const inner of shownChildren(node)) this.addInline(inner, around);
  }

  private addRun(run: XmlNode, around: Surroundings): void {
    const own = child(run, "rPr");
    const settings = [
      own,
      ...this.styles.settings(valueAt(own, "rStyle"), "rPr"),
      ...around.styleSettings,
    ];
    const look = lookOf(settings, around.background);
    for (const node of run.children) {
      const { name, attributes } = node;
      if (name === "fldChar") this.followField(attributes.fldCharType);
      else if (name === "t") this.addText(node.text.replace(/[\r\n]+/g, " "), look);
      else if (name === "sym") this.addText(symbolOf(node), look);
      else if (CHARACTERS.has(name)) this.addText(CHARACTERS.get(name) ?? "", look);
      else if (name === "ruby") this.addInline(child(node, "rubyBase") ?? node, around);
      else if (/^(?:foot|end)noteReference$/.test(name)) {
        const cites = `${name.replace("Reference", "")} ${attributes.id}`;
        this.citedNotes.add(cites);
        this.runs.push({ ...PLAIN, text: "", cites });
      } else this.addDrawing(node, look);
    }
  }

  private followField(step: string | undefined): void {
    if (step !== "begin") this.fields.pop();
    if (step !== "end") this.fields.push(step === "begin");
  }

  private addText(written: string, look: Look): void {
    if (this.fields.at(-1)) return;
    const isAfterDigit = /\d/.test(this.runs.at(-1)?.text.slice(-1) ?? "");
    let text = look.script === "superscript" ? raised(written) : written;
    if (look.script === "subscript" && isAfterDigit) text = lowered(written);
    this.runs.push({ ...look, text });
  }

  private addHidden(hiding: Hiding, text: string): void {
    this.runs.push({ ...PLAIN, hiding, text });
  }

  private addDrawing(node: XmlNode, look: Look): void {
    if (node.name === "txbxContent") {
      if (look.hiding !== HIDING.marked) this.textBoxes.push(node);
      else
        this.addHidden(
          look.hiding,
          descendants(node, "t")
            .map(({ text }) => text)
            .join(""),
        );
      return;
    }
    const { descr, uri = "" } = node.attributes;
    if (node.name === "docPr" && descr) this.addHidden(HIDING.description, descr);
    if (node.name === "graphicData" && /(?:chart|diagram)$/.test(uri)) this.hasUnreadObjects = true;
    for (const inner of shownChildren(node)) this.addDrawing(inner, look);
  }
}

/** A drawing is stored twice, for new and for old versions of Word. */
export function shownChildren({ name, children }: XmlNode): XmlNode[] {
  return name === "AlternateContent" ? children.slice(0, 1) : children;
}

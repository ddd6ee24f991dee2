import { readWord } from "@/lib/documents/word/read";
import { itemAt } from "@/lib/text/item-at";
import { ancestorNamed, type Element, type Part, spliced } from "./parts";
import type { WordFile } from "./word-file";

/** The least thing that can be deleted: one UTF-16 unit of text, or an element such as a tab. */
export interface Atom {
  kind: "character" | "space" | "note";
  /** Null for what Word works out itself, such as a heading's number, and for an equation. */
  element: Element | null;
  /** Its place in the element's text. */
  offset: number;
  paragraph: Element | null;
}

export interface ShownText {
  /** In reading order. */
  atoms: Atom[];
  /** The text without its white space. */
  characters: string;
  /** For each of those characters, the index of its atom. */
  atomOfCharacter: number[];
}

// Noncharacters, which Unicode keeps for a program's own use.
const [OPEN, MIDDLE, CLOSE] = ["\ufdd0", "\ufdd1", "\ufdd2"];
const MARKED = new RegExp(`${OPEN}([a-j]+)${MIDDLE}([^${CLOSE}]*)${CLOSE}|\\S`, "g");

/** In letters, because the reader raises the digits of a superscript. */
const spelled = (index: number): string =>
  String(index).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
const indexSpelled = (letters: string): number =>
  Number(letters.replace(/./g, (letter) => String("abcdefghij".indexOf(letter))));

function atomsOf(element: Element, shown: string): Atom[] {
  const paragraph = ancestorNamed(element, "p");
  if (element.name.endsWith("Reference")) return [{ kind: "note", element, offset: 0, paragraph }];
  const text = element.name === "t" ? element.text : shown.charAt(0) || " ";
  return Array.from({ length: text.length }, (_, offset) => {
    const kind = /\s/.test(text.charAt(offset)) ? "space" : "character";
    return { kind, element, offset, paragraph };
  });
}

/**
 * Which XML each shown character comes from. The reader itself is asked, with a copy in which
 * every piece of text is numbered, so hidden text, fields and boxes need no second set of rules.
 */
export function shownTextOf(file: WordFile): ShownText {
  const elements: Element[] = [];
  const numbered = ({ xml, prefix, contents }: Part): string => {
    const text = (words: string): string => `<${prefix}t>${words}</${prefix}t>`;
    const splices = contents.map((element) => {
      const opening = text(OPEN + spelled(elements.push(element) - 1) + MIDDLE);
      return { span: element.outer, xml: opening + xml.slice(...element.outer) + text(CLOSE) };
    });
    return spliced(xml, splices);
  };
  const { text } = readWord(file.rewritten(numbered));

  const shown: ShownText = { atoms: [], characters: "", atomOfCharacter: [] };
  for (const [whole, letters, words = whole] of text.matchAll(MARKED)) {
    const atoms: Atom[] =
      letters === undefined
        ? [{ kind: "character", element: null, offset: 0, paragraph: null }]
        : atomsOf(itemAt(elements, indexSpelled(letters)), words);
    for (const atom of atoms) {
      if (atom.kind === "character") shown.atomOfCharacter.push(shown.atoms.length);
      shown.atoms.push(atom);
    }
    shown.characters += words.replace(/\s/g, "");
  }
  return shown;
}

import { type CitationStyle, citationMark } from "../changes/citing";
import type { Insertion } from "../changes/change";
import type { Atom } from "./atoms";
import { ancestorNamed, childNamed, type Element } from "./parts";
import type { PlacedChange } from "./place-changes";

export interface NewWords {
  text: string;
  /** The run whose look they take. */
  like: Element | null;
  /** Set where they are code and that run is not. */
  isCode: boolean;
}

/** What happens inside one piece of a run's content, by offsets in its text. */
export interface Revision {
  deleted: Set<number>;
  inserted: Map<number, NewWords[]>;
}

export interface Revisions {
  ofElement: Map<Element, Revision>;
  /** Paragraphs that are left with no words. */
  emptied: Set<Element>;
}

/** More for bold, a link or a raised mark than for the text round them. */
function showiness({ element, kind }: Atom): number {
  if (!element || kind === "note") return Infinity;
  const [start, end] = childNamed(element.parent, "rPr")?.inner ?? [0, 0];
  return end - start + (ancestorNamed(element, "hyperlink") ? 1000 : 0);
}

function plainest(atoms: (Atom | undefined)[]): Atom | undefined {
  let best: Atom | undefined;
  for (const atom of atoms) {
    if (atom?.element && (!best || showiness(atom) < showiness(best))) best = atom;
  }
  return best;
}

/** Where new words go, and whose look they take: that of the plainest words that they replace or join. */
function anchorOf(placed: PlacedChange): { atom: Atom; isAfter: boolean; like: Atom } | null {
  const { change, deleted, before, after } = placed;
  const replaced = deleted.filter(({ paragraph }) => paragraph === deleted[0]?.paragraph);
  const last = replaced.at(-1);
  const opensParagraph =
    change.inserted[0]?.text.endsWith(" ") && before?.paragraph !== after?.paragraph;
  const neighbours =
    before?.paragraph === after?.paragraph
      ? [before, after]
      : [opensParagraph ? after : (before ?? after)];
  const like = plainest(last ? replaced : neighbours);
  if (!like) return null;
  return { atom: last ?? like, isAfter: last !== undefined || like === before, like };
}

function wordsOf({ kind, text }: Insertion, style: CitationStyle): string {
  return kind === "citation" ? ` ${citationMark(text, style)}` : text;
}

export function revisionsOf(
  atoms: Atom[],
  changes: PlacedChange[],
  style: CitationStyle,
): Revisions {
  const ofElement = new Map<Element, Revision>();
  const revisionOf = (element: Element): Revision => {
    const revision = ofElement.get(element) ?? { deleted: new Set(), inserted: new Map() };
    ofElement.set(element, revision);
    return revision;
  };
  const deleted = new Set(changes.flatMap((change) => change.deleted));
  const emptied = new Set<Element>();
  for (const { element, offset, paragraph } of deleted) {
    if (element) revisionOf(element).deleted.add(offset);
    if (paragraph) emptied.add(paragraph);
  }
  for (const atom of atoms) {
    if (atom.paragraph && atom.kind !== "space" && !deleted.has(atom))
      emptied.delete(atom.paragraph);
  }

  for (const placed of changes) {
    const anchor = placed.change.inserted.length > 0 ? anchorOf(placed) : null;
    if (!anchor?.atom.element) continue;
    const { atom, isAfter, like } = anchor;
    const { inserted } = revisionOf(anchor.atom.element);
    const offset = atom.offset + Number(isAfter);
    const words = placed.change.inserted.map((insertion) => ({
      text: wordsOf(insertion, style),
      like: like.kind === "note" ? null : (like.element?.parent ?? null),
      isCode: insertion.kind === "code",
    }));
    inserted.set(offset, [...(inserted.get(offset) ?? []), ...words]);
    if (atom.paragraph) emptied.delete(atom.paragraph);
  }
  return { ofElement, emptied };
}

import { blockText } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";
import { startOf } from "@/lib/text/whole-characters";
import { type Change, dropsNoteAt } from "../changes/change";
import { changesIn } from "../changes/plan-changes";
import type { Atom, ShownText } from "./atoms";

/** A change in the terms of the Word file. */
export interface PlacedChange {
  change: Change;
  deleted: Atom[];
  /** The shown things on either side, where they are in the same block. */
  before: Atom | undefined;
  after: Atom | undefined;
}

const SHOWN_LENGTH = 60;

const withoutSpace = (text: string): string => text.replace(/\s/g, "");

function unplaceable(document: Document, block: Block, why: string): InputError {
  const words = blockText(document, block);
  const opening = words.length > SHOWN_LENGTH ? `${startOf(words, SHOWN_LENGTH)}…` : words;
  return new InputError(
    `A correction to “${opening}” cannot be placed in the Word file: ${why}. Download the chapter as Markdown, or make the correction in Word.`,
  );
}

/** A block's atoms with their offsets in the reading. A space or a note has that after the character before it. */
function atomsOfBlock(
  text: string,
  block: Block,
  shown: ShownText,
  first: number,
): [Atom, number][] {
  const offsets = Array.from(
    text.slice(...block.span).matchAll(/\S/g),
    ({ index }) => block.span[0] + index,
  );
  const start = itemAt(shown.atomOfCharacter, first);
  let end = itemAt(shown.atomOfCharacter, first + offsets.length - 1) + 1;
  const { paragraph } = itemAt(shown.atoms, end - 1);
  while (shown.atoms[end]?.kind !== "character" && shown.atoms[end]?.paragraph === paragraph) end++;
  let seen = -1;
  return shown.atoms.slice(start, end).map((atom) => {
    if (atom.kind === "character") return [atom, itemAt(offsets, ++seen)];
    return [atom, itemAt(offsets, seen) + 1];
  });
}

function placed(change: Change, atoms: [Atom, number][]): PlacedChange {
  const [start, end] = change.span;
  const followsNotes = change.inserted[0]?.kind === "citation";
  const isBefore = ([{ kind }, at]: [Atom, number]): boolean =>
    at < start || (kind === "note" && at === start && followsNotes);
  const isDeleted = ([{ kind }, at]: [Atom, number]): boolean =>
    kind === "note" ? dropsNoteAt(change, at) : start <= at && at < end;
  return {
    change,
    deleted: atoms.filter(isDeleted).map(([atom]) => atom),
    before: atoms.findLast(isBefore)?.[0],
    after: atoms.find((atom) => atom[1] >= end && !isBefore(atom))?.[0],
  };
}

/** Throws an InputError that names the paragraph if a change has no sure place. */
export function placeChanges(
  document: Document,
  shown: ShownText,
  changes: Change[],
): PlacedChange[] {
  let charactersBefore = 0;
  return document.blocks.flatMap((block) => {
    const characters = withoutSpace(document.text.slice(...block.span));
    const first = charactersBefore;
    charactersBefore += characters.length;
    const inBlock = changesIn(changes, block.span);
    if (inBlock.length === 0) return [];
    if (!shown.characters.startsWith(characters, first)) {
      throw unplaceable(document, block, "its words were not found there");
    }
    const atoms = atomsOfBlock(document.text, block, shown, first);
    const all = inBlock.map((change) => placed(change, atoms));
    const isUnreachable = ({ deleted, before, after }: PlacedChange): boolean =>
      deleted.length > 0
        ? deleted.some(({ element }) => !element)
        : !before?.element && !after?.element;
    if (all.some(isUnreachable)) {
      throw unplaceable(document, block, "it changes an equation or an automatic number");
    }
    return all;
  });
}

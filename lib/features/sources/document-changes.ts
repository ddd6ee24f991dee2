import { diffArrays, diffWordsWithSpace } from "diff";
import { spellOutInvisibles } from "@/lib/checks/screening/invisible";
import type { Document } from "@/lib/documents/document";
import { squeezeSpaces } from "@/lib/text/words";

const MOST_CHANGES = 50;
const LONGEST_PASSAGE = 3000;
const CONTEXT = 200;

/** Bounds the work, which grows with the square of the number of differences. */
const MOST_EDITS = 1000;

export interface ChangePart {
  kind: "same" | "added" | "removed";
  text: string;
}

export interface DocumentChanges {
  /** Each is one run of changed paragraphs, word by word. */
  passages: ChangePart[][];
  /** The same, for text that no reader sees. */
  hidden: ChangePart[][];
  /** More changed than is listed. */
  isCut: boolean;
}

type Passage = [before: string, after: string];

function paragraphsOf({ text, blocks }: Document): string[] {
  // Wrapping the lines anew changes nothing that a person reads.
  return blocks.map(({ span }) => text.slice(...span).replace(/\s*\n\s*/g, " "));
}

function changedPassages(before: string[], after: string[]): Passage[] {
  const runs = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!runs) return [[before.join("\n"), after.join("\n")]];

  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const { added, removed, value } of runs) {
    if (!added && !removed) {
      open = undefined;
      continue;
    }
    if (!open) passages.push((open = ["", ""]));
    open[added ? 1 : 0] += value.join("\n");
  }
  return passages;
}

/** In a very long paragraph, the part that is shown must be the part that differs. */
function fromFirstDifference([before, after]: Passage): Passage {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared += 1;
  if (shared <= LONGEST_PASSAGE / 2) return [before, after];
  return [`…${before.slice(shared - CONTEXT)}`, `…${after.slice(shared - CONTEXT)}`];
}

function wordByWord([before, after]: Passage): ChangePart[] {
  const parts = diffWordsWithSpace(
    before.slice(0, LONGEST_PASSAGE),
    after.slice(0, LONGEST_PASSAGE),
  );
  return parts.map(({ added, removed, value }) => {
    if (added) return { kind: "added", text: value };
    return { kind: removed ? "removed" : "same", text: value };
  });
}

function listChanges(before: string[], after: string[]): Omit<DocumentChanges, "hidden"> {
  const all = changedPassages(before, after);
  const listed = all.slice(0, MOST_CHANGES).map(fromFirstDifference);
  const isShortened = listed.flat().some((text) => text.length > LONGEST_PASSAGE);
  return { passages: listed.map(wordByWord), isCut: isShortened || all.length > listed.length };
}

function hiddenIn({ hidden = [] }: Document): string[] {
  return hidden.map(({ text }) => squeezeSpaces(spellOutInvisibles(text)));
}

export function documentChanges(before: Document, after: Document): DocumentChanges {
  const seen = listChanges(paragraphsOf(before), paragraphsOf(after));
  const unseen = listChanges(hiddenIn(before), hiddenIn(after));
  return { passages: seen.passages, hidden: unseen.passages, isCut: seen.isCut || unseen.isCut };
}

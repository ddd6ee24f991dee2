// Which stored claim each claim of a new list or text continues.
import { diffArrays } from "diff";
import type { Claim } from "@/lib/platform/generated/client";
import { foldText } from "@/lib/text/fold";
import { itemAt } from "@/lib/text/item-at";
import { pairUp, type Likeness } from "@/lib/text/pair-up";
import { correctedWordings, receivedOf } from "./received";

/** Past this many moved sentences, order says little, and comparing it grows slow. */
const MOST_MOVES = 500;

/** `text` and `corrected` are folded. */
interface Comparable {
  label: string | null;
  text: string;
  corrected: string[];
  section: string;
}

type Stored = Comparable & { claim: Claim };

const LIKENESSES: Likeness<Comparable>[] = [
  ({ label, text }) => label && `${label}\n${text}`,
  ({ label }) => label,
  ({ section, text }) => `${section}\n${text}`,
  ({ text }) => text,
  ({ text, corrected }) => corrected[0] ?? text,
  ({ text, corrected }) => corrected[1] ?? text,
];

function asStored(claim: Claim): Stored {
  return {
    claim,
    section: claim.section,
    // Our own labels say nothing about a list's ids.
    label: claim.origin === "list" ? claim.label : null,
    text: foldText(receivedOf(claim).text),
    corrected: correctedWordings(claim).map((words) => foldText(words)),
  };
}

/** Sentences have no ids, so of two with the same words only their neighbours tell which is which. */
function pairInOrder(stored: Stored[], incoming: Comparable[]): Map<Comparable, Stored> {
  const wordingsOf = ({ text, corrected }: Comparable): string[] => [text, ...corrected];
  const [known, arriving] = [
    new Set(stored.flatMap(wordingsOf)),
    new Set(incoming.map(({ text }) => text)),
  ];
  const earlier = stored.filter((each) => wordingsOf(each).some((words) => arriving.has(words)));
  const later = incoming.filter(({ text }) => known.has(text));
  const runs = diffArrays<Comparable>(earlier, later, {
    comparator: (one, other) =>
      one.section === other.section && wordingsOf(one).includes(other.text),
    maxEditLength: MOST_MOVES,
  });

  const pairs = new Map<Comparable, Stored>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of runs ?? []) {
    for (let step = 0; !added && !removed && step < count; step += 1) {
      pairs.set(itemAt(later, to + step), itemAt(earlier, from + step));
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  return pairs;
}

/** By its id, else by its words. `claims` are in the order of their file. */
export function matchClaims(
  claims: Claim[],
  arriving: { label: string | null; text: string; columns: { section?: string } }[],
): (Claim | undefined)[] {
  // One that is still in the chapter comes before one that left it, or that a person added.
  const isInFile = ({ claim }: Stored): boolean =>
    claim.origin !== "added" && (claim.droppedAt === null || claim.isDroppedByPerson);
  const all = claims.filter(({ origin }) => origin !== "flagged").map(asStored);
  const stored = [...all.filter(isInFile), ...all.filter((each) => !isInFile(each))];
  const incoming = arriving.map(({ label, text, columns }): Comparable => {
    return { label, text: foldText(text), corrected: [], section: columns.section ?? "" };
  });

  const sentences = incoming.filter(({ label }) => label === null);
  const pairs = pairInOrder(stored.filter(isInFile), sentences);
  const taken = new Set(pairs.values());
  const rest = incoming.filter((each) => !pairs.has(each));
  const free = stored.filter((each) => !taken.has(each));
  for (const [index, partner] of pairUp<Comparable, Stored>(free, rest, LIKENESSES).entries()) {
    if (partner) pairs.set(itemAt(rest, index), partner);
  }
  return incoming.map((each) => pairs.get(each)?.claim);
}

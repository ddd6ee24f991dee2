import type { Document } from "@/lib/documents/document";
import type { Speaker } from "@/lib/formats/speakers/read-speakers";
import { type Label, labelsIn } from "@/lib/pipelines/attribution/rules/labels";
import { nameKeys, speakersCalled } from "@/lib/pipelines/attribution/speakers";
import { itemAt } from "@/lib/text/item-at";

interface Placed extends Label {
  block: number;
  /** The surname, which "Ines Okafor" and "OKAFOR" share. */
  key: string;
}

/** In blocks. Labels further apart than this are not one conversation. */
const LONGEST_ANSWER = 12;
/** Any line can start with a word and a colon. In a transcript, such lines lead much of the text. */
const LEAST_SHARE_OF_BLOCKS = 0.3;

const LEAST_SURE_SHARE = 0.2;
const ORDINARY_WORD = /^\p{Lu}\p{Ll}+(?: \d+)?$/u;

function stretchesOf(labels: Placed[]): Placed[][] {
  const stretches: Placed[][] = [];
  for (const label of labels) {
    const stretch = stretches.at(-1);
    if (stretch && label.block - itemAt(stretch, -1).block <= LONGEST_ANSWER) stretch.push(label);
    else stretches.push([label]);
  }
  return stretches;
}

/** Long answers leave few labels, but only in a conversation do they go A, B, A, B. */
function takeTurns(keys: string[]): boolean {
  return keys.some(
    (key, at) => key !== keys[at + 1] && key === keys[at + 2] && keys[at + 1] === keys[at + 3],
  );
}

function isConversation({ text, blocks }: Document, stretch: Placed[]): boolean {
  const keys = stretch.map(({ key }) => key);
  const { block: first } = itemAt(stretch, 0);
  const share = new Set(stretch.map(({ block }) => block)).size / (blocks.length - first);
  if (new Set(keys).size < keys.length) return share >= LEAST_SHARE_OF_BLOCKS || takeTurns(keys);
  // Where nobody speaks twice, only whole sentences tell an exchange from a list of fields.
  if (keys.length < 2 || first > 1 || share < 1) return false;
  return blocks.slice(first).every(({ span }) => /[.!?。！？"”]/.test(text.charAt(span[1] - 1)));
}

function groupedBy<Key>(labels: Placed[], keyOf: (label: Placed) => Key): Map<Key, Placed[]> {
  const groups = new Map<Key, Placed[]>();
  for (const label of labels) {
    const group = groups.get(keyOf(label));
    if (group) group.push(label);
    else groups.set(keyOf(label), [label]);
  }
  return groups;
}

/** The speaker labels of each block. Outside subtitles, a conversation or the map must bear them out. */
export function findLabels(document: Document, speakers: readonly Speaker[]): Label[][] {
  const { text, blocks, cues } = document;
  const candidates = blocks.flatMap(({ kind, span }, block) =>
    (kind === "code" ? [] : labelsIn(text, span)).map((label) => ({
      ...label,
      block,
      key: itemAt(nameKeys(label.name), -1),
    })),
  );
  const byKey = groupedBy(candidates, ({ key }) => key);
  const inConversation = stretchesOf(candidates).filter(
    (stretch) => cues || isConversation(document, stretch),
  );

  // Wrapping can put "Monday:" first on a line in the middle of a sentence.
  const isStray = ({ span: [start], block, key }: Placed): boolean => {
    const before = text.slice(Math.max(itemAt(blocks, block).span[0], start - 8), start);
    return byKey.get(key)?.length === 1 && /[\p{L},]\s*$/u.test(before);
  };
  // A headline such as "Okafor: pier is safe" makes no transcript of an article about her.
  const isMapped = ({ name, block }: Placed): boolean => {
    const isHeadline =
      itemAt(blocks, block).kind === "heading" ||
      (block === 0 && !/[.!?]/.test(text.charAt(itemAt(blocks, 0).span[1] - 1)));
    return !isHeadline && speakersCalled(speakers, name).length > 0;
  };
  const proven = [
    ...inConversation.flat().filter((label) => !isStray(label)),
    ...candidates.filter(isMapped),
  ];
  const keys = new Set(proven.map(({ key }) => key));
  const labels = candidates.filter(({ key }) => keys.has(key));
  const areFew = !cues && labels.length < LEAST_SURE_SHARE * blocks.length;
  for (const label of labels) {
    label.mayBeHeading = areFew && ORDINARY_WORD.test(label.name) && !isMapped(label);
  }
  const byBlock = groupedBy(labels, ({ block }) => block);
  return blocks.map((_, block) => byBlock.get(block) ?? []);
}

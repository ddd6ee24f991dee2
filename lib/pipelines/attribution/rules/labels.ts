import type { Document } from "@/lib/documents/document";
import type { Speaker } from "@/lib/formats/speakers/read-speakers";
import { isListed, isPhrase } from "@/lib/pipelines/attribution/rules/lexicon";
import { nameKeys, speakersCalled } from "@/lib/pipelines/attribution/speakers";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { tokenize } from "@/lib/text/tokens";
import { squeezeSpaces } from "@/lib/text/words";

/** "OKAFOR:", with any time or role that stands in it. */
export interface Label {
  span: Span;
  name: string;
  role: string | null;
}

const GAP = String.raw`[^\S\n]`;
const TIME = String.raw`[[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm])?[\])]?`;
const PART = String.raw`(?:(?:\p{Lu}\p{L}{0,3}\.){1,3}|[\p{Lu}\p{Lo}][\p{L}\p{M}\d_'’-]{0,30})`;
const NAME = String.raw`(?<name>${PART}(?:${GAP}(?:(?:\p{Ll}{2,3}${GAP}){0,2}${PART}|#?\d{1,3})){0,4})`;
const ROLE = String.raw`(?:,${GAP}(?<role>\p{Lu}[^:\n.?!"“]{0,60}?)|${GAP}?\((?<aside>\p{L}[^():\n]{0,60})\))?`;
const OPENING = String.raw`^${GAP}*(?:>>${GAP}*|[-–—]${GAP}?)?(?:${TIME}${GAP}*(?:[-–]${GAP})?)?`;

const FORMS = [
  // "Okafor: ", "[00:12] Ines Okafor (chair): " and "**Okafor:** "
  String.raw`${OPENING}\*{0,2}${NAME}${ROLE}(?:${GAP}*${TIME})?\*{0,2}${GAP}?(?::\*{0,2}(?=\s|$)|：)`,
  // A name and a time on a line of their own, as meeting recorders write them.
  String.raw`^${GAP}*${NAME}${ROLE}${GAP}+${TIME}${GAP}*$`,
  // A deposition's questions and answers.
  String.raw`^${GAP}*(?<name>[QA])\.(?=${GAP})`,
].map((form) => new RegExp(form, "gmu"));

/** Any line can start with a word and a colon. In a transcript, such lines lead most of the text. */
const LEAST_SHARE_OF_BLOCKS = 0.3;

function namesSpeaker(name: string): boolean {
  const words = tokenize(name);
  const isField = isPhrase(words, "notSpeakers") || isListed(words.at(-1), "credits");
  const isNumberedField = isListed(words[0], "notSpeakers") && /\d$/.test(name);
  return !isField && !isNumberedField;
}

function labelsIn(text: string, [start, end]: Span): Label[] {
  const block = text.slice(start, end);
  const labels = FORMS.flatMap((form) => [...block.matchAll(form)]).map(
    ({ 0: whole, index, groups }): Label => ({
      span: [start + index, start + index + whole.length],
      name: squeezeSpaces(groups?.name ?? ""),
      role: groups?.role ?? groups?.aside ?? null,
    }),
  );
  return labels
    .filter(({ name }) => namesSpeaker(name))
    .sort((a, b) => a.span[0] - b.span[0])
    .filter((label, at, all) => label.span[0] >= (all[at - 1]?.span[1] ?? 0));
}

const keyOf = ({ name }: Label): string => nameKeys(name).at(-1) ?? name;

/** Long answers leave few labels, but only in a conversation do they go A, B, A, B. */
function takeTurns(keys: string[]): boolean {
  return keys.some(
    (key, at) => key !== keys[at + 1] && key === keys[at + 2] && keys[at + 1] === keys[at + 3],
  );
}

function readsAsTranscript({ text, blocks }: Document, byBlock: Label[][]): boolean {
  const keys = byBlock.flat().map(keyOf);
  const first = byBlock.findIndex(({ length }) => length > 0);
  const share = byBlock.filter(({ length }) => length > 0).length / (blocks.length - first);
  if (new Set(keys).size < keys.length) return share >= LEAST_SHARE_OF_BLOCKS || takeTurns(keys);
  // Where nobody speaks twice, only whole sentences tell an exchange from a list of fields.
  const areSentences = blocks
    .slice(first)
    .every(({ span }) => /[.!?。！？"”]/.test(text.charAt(span[1] - 1)));
  return keys.length > 1 && first <= 1 && share === 1 && areSentences;
}

/** The speaker labels of each block. All are empty unless the document reads as a transcript. */
export function findLabels(document: Document, speakers: readonly Speaker[]): Label[][] {
  const { text, blocks, cues } = document;
  const byBlock = blocks.map(({ kind, span }) => (kind === "code" ? [] : labelsIn(text, span)));
  const names = new Set(byBlock.flat().map(({ name }) => name));
  const mapped = new Set([...names].filter((name) => speakersCalled(speakers, name).length > 0));
  // A headline such as "Okafor: pier is safe" makes no transcript of an article about her.
  const hasMappedTurn = byBlock.some(
    (labels, at) =>
      at > 0 && blocks[at]?.kind !== "heading" && labels.some(({ name }) => mapped.has(name)),
  );
  if (!cues && !hasMappedTurn && !readsAsTranscript(document, byBlock)) return blocks.map(() => []);

  const counts = new Map<string, number>();
  for (const key of byBlock.flat().map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return blocks.map(({ span: [start] }, at) =>
    itemAt(byBlock, at).filter((label) => {
      // Wrapping can put "Monday:" first on a line in the middle of a sentence.
      const before = text.slice(Math.max(start, label.span[0] - 8), label.span[0]);
      const isMidSentence = /[\p{L},]\s*$/u.test(before);
      return !isMidSentence || mapped.has(label.name) || counts.get(keyOf(label)) !== 1;
    }),
  );
}

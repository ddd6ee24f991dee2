import { z } from "zod";
import type { ChapterSentence } from "@/lib/checks/chapter/chapter-sentences";
import { WHY_GIVEN_UP } from "@/lib/models/ask";
import { askInParts } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import { itemAt } from "@/lib/text/item-at";
import { plural } from "@/lib/text/plural";
import { scanPrompt } from "./prompt";
import { SentenceFinder } from "./sentence-finder";

const ATTEMPTS = 2;
/** The reply may repeat every sentence, so a part must be short enough to be written out again. */
const SENTENCES_IN_A_PART = 24;

export interface Scan {
  /** The chapter's own sentences, each once, in reading order. */
  claims: ChapterSentence[];
  /** What the model gave as a claim, and the chapter does not say. */
  dropped: string[];
  /** A sentence for each part that the model gave no answer for. */
  unread: string[];
}

function partsOf(sentences: ChapterSentence[]): ChapterSentence[][] {
  const parts: ChapterSentence[][] = [];
  for (const sentence of sentences) {
    const part = parts.at(-1);
    const continuesParagraph = part?.at(-1)?.block === sentence.block;
    if (part && (continuesParagraph || part.length < SENTENCES_IN_A_PART)) part.push(sentence);
    else parts.push([sentence]);
  }
  return parts;
}

function paragraphsOf(sentences: ChapterSentence[]): string[] {
  const paragraphs = new Map<number, string[]>();
  for (const { block, text } of sentences) {
    paragraphs.set(block, [...(paragraphs.get(block) ?? []), text]);
  }
  return [...paragraphs.values()].map((texts) => texts.join(" "));
}

/** Keeps the chapter's sentences that the model's words are found in, and nothing of the model's. */
export function locateClaims(sentences: ChapterSentence[], modelTexts: string[]): Scan {
  const finder = new SentenceFinder(sentences);
  const located = [...new Set(modelTexts)].map((text) => ({ text, found: finder.find(text) }));
  const claimed = new Set(located.flatMap(({ found }) => found));
  return {
    claims: sentences.filter((sentence) => claimed.has(sentence)),
    dropped: located.filter(({ found }) => found.length === 0).map(({ text }) => text),
    unread: [],
  };
}

function unreadPart(sentences: ChapterSentence[], why: string): Scan {
  const count = plural(sentences.length, "sentence");
  const first = itemAt(sentences, 0).text;
  return {
    claims: [],
    dropped: [],
    unread: [`${count} from “${first}” went unread, since ${why}.`],
  };
}

/** Has a model say which of these sentences are claims. Words that it got wrong go back to it once. */
export async function scanChapter(sentences: ChapterSentence[], run: ModelRun): Promise<Scan> {
  // A repair may leave out what its first reply had right, so every reply counts.
  const given = new Map<ChapterSentence[], string[]>();
  const parts = await askInParts<ChapterSentence, { claims: string[] }>(run, {
    step: "Reading sentences",
    groups: partsOf(sentences),
    questionFor: (part) => ({
      prompt: scanPrompt(paragraphsOf(part)),
      schema: z.object({ claims: z.array(z.string()).max(part.length) }),
      check({ claims }) {
        given.set(part, [...(given.get(part) ?? []), ...claims]);
        return locateClaims(part, claims).dropped.map(
          (text) => `The paragraphs do not have these words. Copy or leave them out: ${text}`,
        );
      },
      attempts: ATTEMPTS,
    }),
  });
  const scans = parts.map(({ items, answer }) =>
    answer.ok || answer.lastValue
      ? locateClaims(items, given.get(items) ?? [])
      : unreadPart(items, WHY_GIVEN_UP[answer.reason]),
  );
  return {
    claims: scans.flatMap(({ claims }) => claims),
    dropped: scans.flatMap(({ dropped }) => dropped),
    unread: scans.flatMap(({ unread }) => unread),
  };
}

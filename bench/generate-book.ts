import type { Random } from "@/bench/random";
import { capitalised } from "@/lib/text/capitalised";
import { itemAt } from "@/lib/text/item-at";

const COMMON_WORDS = `the of and a to in that it was is with for as but not at by from on this had
  they were all or one so there which when now some then would into upon more no out up like may
  what their two only very could over never other three often these before most perhaps`.split(
  /\s+/,
);
const ONSETS = "b c d f g h l m n p r s t v w br ch cl gr pl sh st th tr wh".split(" ");
const VOWELS = "a e i o u a e ea ou ai".split(" ");
const ENDINGS = ["", "", "s", "n", "r", "d", "t", "ng", "ly", "ll", "st", "’s"];

const VOCABULARY_SIZE = 18_000;
const LINE_WIDTH = 72;
const PARAGRAPHS_IN_A_CHAPTER = 20;

/**
 * Made-up prose of about `length` characters, shaped like a novel saved as text: wrapped lines,
 * chapters, curly apostrophes, and words whose frequencies follow Zipf's law.
 */
export function generateBook(length: number, random: Random): string {
  const invented = Array.from({ length: VOCABULARY_SIZE }, () => inventWord(random));
  const vocabulary = [...COMMON_WORDS, ...invented];
  const nextWord = (): string =>
    itemAt(vocabulary, Math.floor(vocabulary.length ** random.fraction()) - 1);

  let book = "";
  for (let paragraph = 0; book.length < length; paragraph++) {
    if (paragraph % PARAGRAPHS_IN_A_CHAPTER === 0) {
      book += `Chapter ${paragraph / PARAGRAPHS_IN_A_CHAPTER + 1}\n\n`;
    }
    const count = random.between(1, 8);
    const sentences = Array.from({ length: count }, () => sentenceOf(nextWord, random));
    book += `${wrapped(sentences.join(" "))}\n\n`;
  }
  return book;
}

function inventWord(random: Random): string {
  const syllable = (): string => random.pick(ONSETS) + random.pick(VOWELS);
  return Array.from({ length: random.between(1, 3) }, syllable).join("") + random.pick(ENDINGS);
}

function sentenceOf(nextWord: () => string, random: Random): string {
  const clause = (): string => Array.from({ length: random.between(3, 12) }, nextWord).join(" ");
  const clauses = Array.from({ length: random.between(1, 5) }, clause);
  return `${capitalised(clauses.join(", "))}.`;
}

function wrapped(paragraph: string): string {
  return paragraph.replace(new RegExp(`(.{1,${LINE_WIDTH}})(?: |$)`, "g"), "$1\n").trimEnd();
}

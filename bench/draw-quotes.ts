import type { Random } from "@/bench/random";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";
import { sentenceSpans } from "@/lib/text/sentences";
import { countWords, squeezeSpaces } from "@/lib/text/words";

const MIN_WORDS = 12;
const MAX_WORDS = 38;
/** No brackets, emphasis or quotation marks, which the peer would not know to forgive. */
const PLAIN_SENTENCE = /^\p{Lu}[\p{L}\p{N} ,;'’-]+\.$/u;

/** The slips that drafters make: a word added, replaced or moved, and words dropped. */
const SLIPS: ((words: string[], at: number) => string[])[] = [
  (words, at) => words.toSpliced(at, 0, "not"),
  (words, at) => words.toSpliced(at, 0, "possibly"),
  (words, at) => words.with(at, "nineteen"),
  (words, at) => words.with(at, "essentially"),
  (words, at) => words.toSpliced(at, 2, itemAt(words, at + 1), itemAt(words, at)),
  (words, at) => words.toSpliced(at, 1),
  (words, at) => words.toSpliced(at, 4),
];

/** `count` different sentences of the book. The second half are altered. */
export function drawQuotes(book: string, count: number, random: Random): string[] {
  const sentences = sentenceSpans(book).map((span) => squeezeSpaces(book.slice(...span)));
  const usable = [...new Set(sentences)].filter((sentence) => {
    const words = countWords(sentence);
    return words >= MIN_WORDS && words <= MAX_WORDS && PLAIN_SENTENCE.test(sentence);
  });
  if (usable.length < count) {
    throw new InputError(
      `The book has ${usable.length} plain sentences, and ${count} are needed. Name a longer one.`,
    );
  }
  return random
    .shuffled(usable)
    .slice(0, count)
    .map((sentence, index) => (index < count / 2 ? sentence : altered(sentence, random)));
}

export function altered(sentence: string, random: Random): string {
  const words = sentence.split(" ");
  const result = random
    .pick(SLIPS)(words, random.between(2, words.length - 6))
    .join(" ");
  return result === sentence ? altered(sentence, random) : result;
}

export function bankOf(quotes: string[]): string {
  const lines = quotes.map((quote, index) => `- "${quote}" | p. ${1 + (index % 500)}`);
  return `## Quote bank\n\n${lines.join("\n")}\n`;
}

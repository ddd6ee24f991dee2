import type { ChapterSentence } from "@/lib/checks/chapter/chapter-sentences";
import { findPhrase, makeSearchable, type SearchableText } from "@/lib/text/search";
import { countWhile } from "@/lib/text/sorted";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { countWords } from "@/lib/text/words";

/** As for a fragment of a quote: fewer words are too easily found by accident. */
const FEWEST_WORDS = 3;
const MOST_PLACES = 20;

const MARKUP = /[`*]/g;
const CITATION_MARK = /\s*(?:\[[^[\]]*\](?:\([^()]*\))?|\([^()]*\d[^()]*\))/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
const ENDS = /^[\s"“'‘«•-]+|[\s"”'’».。]+$/g;

/** A model that read the chapter's file copies its links and citation marks too. */
function readingsOf(modelText: string): string[] {
  const plain = modelText.replace(MARKUP, "");
  const readings = [plain, plain.replace(LINK, "$1").replace(CITATION_MARK, "")];
  return readings
    .map((reading) => reading.replace(ENDS, ""))
    .filter((reading) => countWords(reading) >= FEWEST_WORDS);
}

/** Finds a model's words among a chapter's sentences, typography and case aside. */
export class SentenceFinder {
  readonly #searchable: SearchableText;
  readonly #starts: number[] = [];

  constructor(private readonly sentences: readonly ChapterSentence[]) {
    let text = "";
    for (const sentence of sentences) {
      this.#starts.push(text.length);
      text += `${sentence.text.replace(MARKUP, "")} `;
    }
    this.#searchable = makeSearchable(text, true);
  }

  /** Whole sentences, so that no "not" or "only if" is left behind. Empty if the words are absent. */
  find(modelText: string): ChapterSentence[] {
    for (const reading of readingsOf(modelText)) {
      const places = findPhrase(this.#searchable, reading, { limit: MOST_PLACES });
      const found = places.map((place) => this.#sentencesAt(place));
      // Where the words stand in several places, the tightest is the one that was copied.
      const [tightest] = found.toSorted((one, other) => lengthOf(one) - lengthOf(other));
      if (tightest) return tightest;
    }
    return [];
  }

  #sentencesAt([start, end]: Span): ChapterSentence[] {
    const startsBefore = (offset: number): number =>
      countWhile(this.#starts.length, (at) => itemAt(this.#starts, at) < offset);
    return this.sentences.slice(startsBefore(start + 1) - 1, startsBefore(end));
  }
}

function lengthOf(sentences: ChapterSentence[]): number {
  return sentences.reduce((sum, { text }) => sum + text.length, 0);
}

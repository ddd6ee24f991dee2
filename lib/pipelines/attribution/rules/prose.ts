import type { Block } from "@/lib/documents/document";
import {
  type Attribution,
  doubted,
  implied,
  NOBODY,
  type Statement,
} from "@/lib/pipelines/attribution/claim";
import type { Cast } from "@/lib/pipelines/attribution/rules/cast";
import { creditedStatements } from "@/lib/pipelines/attribution/rules/credits";
import { cueAt } from "@/lib/pipelines/attribution/rules/cues";
import { isName } from "@/lib/pipelines/attribution/rules/names";
import { findReports, type Report, subjectOf } from "@/lib/pipelines/attribution/rules/reports";
import { directQuotes, statementsOf } from "@/lib/pipelines/attribution/rules/statements";
import { isPronoun, mentionIn } from "@/lib/pipelines/attribution/rules/subject";
import {
  isSpeech,
  type Sentence,
  sentencesOf,
  spanOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";
import { countWords } from "@/lib/text/words";

/** Who spoke last, and how the sentence left off. */
interface Floor {
  attribution: Attribution;
  /** "introduced" is after "Okafor said:", and "open" after a quotation with no closing mark. */
  state: "introduced" | "open" | "quoted" | "reported";
}

/** With no cue, fewer words in quotation marks are a name or a term, and nobody's speech. */
const SHORTEST_UNCUED = 5;

/** Reads an article's paragraphs in order, carrying the speaker from each to the next. */
export class ProseReader {
  private floor: Floor | null = null;

  constructor(
    private readonly text: string,
    private readonly cast: Cast,
  ) {}

  read({ kind, span }: Pick<Block, "kind" | "span">): Statement[] {
    const sentences = sentencesOf(this.text, span, this.floor?.state === "open");
    const credited = creditedStatements(this.text, sentences, this.cast);
    if (credited || kind === "heading") this.floor = null;
    if (credited) return credited;

    const opensWithMark = sentences[0]?.words[0]?.quotation !== undefined;
    const introduced = this.floor?.state === "introduced" ? this.floor.attribution : null;
    if (!opensWithMark && kind === "quotation")
      return directQuotes(this.text, span, introduced ?? NOBODY);
    if (!opensWithMark && introduced && kind === "paragraph") {
      this.floor = null;
      const doubt = "No quotation marks show that these are the speaker's own words.";
      return directQuotes(this.text, span, doubted(introduced, doubt));
    }
    const statements = sentences.flatMap((sentence, index) =>
      this.readSentence(sentence, index === 0),
    );
    if (kind === "heading") this.floor = null;
    return statements;
  }

  private readSentence({ words, span }: Sentence, opensParagraph: boolean): Statement[] {
    this.cast.meet(words);
    const reports = findReports(words);
    const statements = reports.flatMap((report) => this.reported(report));
    const taken = new Set(reports.flatMap(({ parts }) => parts.flat()));
    const loose = words
      .filter((word) => isSpeech(word) && !taken.has(word))
      .filter(({ text }) => words.length === 1 || countWords(text) >= SHORTEST_UNCUED);
    for (const word of loose) {
      const attribution = this.speakerOfLoose(words, word, statements.at(-1), opensParagraph);
      statements.push(...statementsOf(this.text, [[word]], attribution));
    }

    const last = statements.at(-1);
    const closing = itemAt(words, -1).quotation;
    const introduced = /[:,]$/.test(this.text.slice(...span))
      ? (this.introducedBy(words) ?? last)
      : null;
    if (introduced) this.floor = { attribution: attributionOf(introduced), state: "introduced" };
    else if (!last) this.floor = null;
    else if (!closing) this.floor = { attribution: attributionOf(last), state: "reported" };
    else
      this.floor = {
        attribution: attributionOf(last),
        state: closing.isClosed ? "quoted" : "open",
      };
    return statements;
  }

  private reported({ parts, mention, evidence, via, isUnsaid }: Report): Statement[] {
    const reportedBy = via ? this.cast.identify(via, null).speaker : null;
    const speaker = this.cast.identify(mention, evidence);
    const doubt = "The source does not state that this was really said.";
    const attribution = isUnsaid ? doubted(speaker, doubt) : speaker;
    return statementsOf(this.text, parts, attribution).map((statement) => ({
      ...statement,
      reportedBy,
    }));
  }

  /** For a quotation that no cue governs. */
  private speakerOfLoose(
    words: Word[],
    word: Word,
    beside: Statement | undefined,
    opensParagraph: boolean,
  ): Attribution {
    if (beside)
      return doubted(attributionOf(beside), "The cue in this sentence may not cover these words.");
    if (word !== words[0]) {
      const subject = word.pause === "none" ? null : mentionIn(words.slice(0, words.indexOf(word)));
      if (!subject || !(isName(subject.words) || subject.words.some(isPronoun))) return NOBODY;
      const doubt = "No verb of speech ties the quotation to this name.";
      return doubted(this.cast.identify(subject, spanOf(subject.words)), doubt);
    }
    if (!this.floor) return NOBODY;
    const { attribution, state } = this.floor;
    if (state === "introduced") return attribution;
    if (state !== "quoted" || !opensParagraph) return implied(attribution);
    return doubted(
      attribution,
      "The quotation before it was closed, so the speaker may have changed.",
    );
  }

  /** The speaker of a paragraph that ends "Okafor said in a statement:". */
  private introducedBy(words: Word[]): Attribution | null {
    const cues = words.flatMap((_, index) => cueAt(words, index) ?? []);
    const cue = cues.findLast(
      ({ kind, mayBeNoun, isUnsaid }) =>
        (kind === "saying" || kind === "telling") && !mayBeNoun && !isUnsaid,
    );
    const mention = cue && subjectOf(words, cue);
    return mention ? this.cast.identify(mention, spanOf(words)) : null;
  }
}

function attributionOf({
  speaker,
  speakerId,
  role,
  confidence,
  evidence,
  doubt,
}: Attribution): Attribution {
  return { speaker, speakerId, role, confidence, evidence, doubt };
}

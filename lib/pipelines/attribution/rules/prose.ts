import type { Block } from "@/lib/documents/document";
import {
  type Attribution,
  attributionOf,
  doubted,
  implied,
  NOBODY,
  type Statement,
} from "@/lib/pipelines/attribution/claim";
import type { Cast } from "@/lib/pipelines/attribution/rules/cast";
import { creditedStatements } from "@/lib/pipelines/attribution/rules/credits";
import { cuesIn } from "@/lib/pipelines/attribution/rules/cues";
import { findReports } from "@/lib/pipelines/attribution/rules/find-reports";
import { subjectOf } from "@/lib/pipelines/attribution/rules/leads";
import { isName } from "@/lib/pipelines/attribution/rules/names";
import { isWriter, type Report } from "@/lib/pipelines/attribution/rules/report";
import { signedStatements, signerOf } from "@/lib/pipelines/attribution/rules/signatures";
import { directQuotes, statementsOf, UNMARKED } from "@/lib/pipelines/attribution/rules/statements";
import { isLonePronoun, mentionIn } from "@/lib/pipelines/attribution/rules/subject";
import {
  isSpeech,
  type Sentence,
  sentencesOf,
  spanOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { countWords } from "@/lib/text/words";

/** Who spoke last, and how the sentence left off. */
interface Floor {
  attribution: Attribution;
  /** "introduced" is after "Okafor said:", and "open" after a quotation with no closing mark. */
  state: "introduced" | "open" | "quoted" | "reported";
}

/** With no cue, fewer words in quotation marks are a name or a term, and nobody's speech. */
const SHORTEST_UNCUED = 5;
const OUTSIDE_CUE = "The cue in this sentence may not cover these words.";

/** Reads an article's paragraphs in order, carrying the speaker from each to the next. */
export class ProseReader {
  private floor: Floor | null = null;

  constructor(
    private readonly text: string,
    private readonly cast: Cast,
  ) {}

  /** `next` is the paragraph after it, which may be a line such as "— Ines Okafor". */
  read({ kind, span }: Pick<Block, "kind" | "span">, next: Span | undefined): Statement[] {
    const { text, cast } = this;
    const sentences = sentencesOf(text, span, this.floor?.state === "open");
    const setApart =
      creditedStatements(text, sentences, cast) ??
      signedStatements(text, sentences, cast, kind === "quotation");
    const standsAlone = setApart !== null || signerOf(text, span) !== null;
    if (standsAlone || kind === "heading") this.floor = null;
    if (standsAlone) return setApart ?? [];

    const words = sentences.flatMap((sentence) => sentence.words);
    const opensWithMark = words[0]?.quotation !== undefined;
    const isAllQuoted = opensWithMark ? words.length === 1 : kind === "quotation";
    const signer = isAllQuoted && next ? signerOf(text, next) : null;
    if (signer) {
      this.floor = {
        attribution: cast.identify(signer, spanOf(signer.words)),
        state: "introduced",
      };
    }

    const introduced = this.floor?.state === "introduced" ? this.floor.attribution : null;
    if (!opensWithMark && kind === "quotation") {
      return directQuotes(text, span, introduced ?? NOBODY);
    }
    if (!opensWithMark && introduced && kind === "paragraph") {
      return this.readUnmarked(sentences, introduced);
    }
    const statements = sentences.flatMap((sentence, at) => this.readSentence(sentence, at === 0));
    if (kind === "heading") this.floor = null;
    return statements;
  }

  /** Plain text loses a block quote's indent. It is taken to last until the writer reports again. */
  private readUnmarked(sentences: Sentence[], speaker: Attribution): Statement[] {
    const resumed = sentences.findIndex(({ words }, at) => at > 0 && findReports(words).length > 0);
    const quoted = sentences.slice(0, resumed < 0 ? undefined : resumed);
    this.floor = null;
    if (quoted.length === 0) return [];
    const span: Span = [itemAt(quoted, 0).span[0], itemAt(quoted, -1).span[1]];
    return [
      ...directQuotes(this.text, span, doubted(speaker, UNMARKED)),
      ...sentences.slice(quoted.length).flatMap((sentence) => this.readSentence(sentence, false)),
    ];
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
      const beside = statements.at(-1);
      const uncued =
        word === words[0] ? this.carriedOver(opensParagraph) : this.speakerBefore(words, word);
      const attribution = beside ? doubted(attributionOf(beside), OUTSIDE_CUE) : uncued;
      statements.push(...statementsOf(this.text, [[word]], attribution));
    }
    const leadsOn = /[:,]$/.test(this.text.slice(...span));
    this.floor = floorAfter(words, statements.at(-1), leadsOn ? this.introducedBy(words) : null);
    return statements;
  }

  private reported({ parts, mention, evidence, isBorrowed, via, doubt }: Report): Statement[] {
    const reportedBy = via ? this.cast.identify(via, null).speaker : null;
    const named = this.cast.identify(mention, evidence);
    const speaker = isBorrowed ? implied(named) : named;
    const statements = statementsOf(this.text, parts, doubt ? doubted(speaker, doubt) : speaker);
    return statements.map((statement) => ({ ...statement, reportedBy }));
  }

  /** For a quotation that opens its sentence and has no cue. */
  private carriedOver(opensParagraph: boolean): Attribution {
    if (!this.floor) return NOBODY;
    const { attribution, state } = this.floor;
    if (state === "introduced") return attribution;
    if (state !== "quoted" || !opensParagraph) return implied(attribution);
    return doubted(
      attribution,
      "The quotation before it was closed, so the speaker may have changed.",
    );
  }

  /** For `Okafor was blunt: "..."`. */
  private speakerBefore(words: Word[], quotation: Word): Attribution {
    const subject =
      quotation.pause === "none" ? null : mentionIn(words.slice(0, words.indexOf(quotation)));
    if (!subject || !(isName(subject.words) || isLonePronoun(subject.words))) return NOBODY;
    const doubt = "No verb of speech ties the quotation to this name.";
    return doubted(this.cast.identify(subject, spanOf(subject.words)), doubt);
  }

  /** The speaker of a paragraph that ends "Okafor said in a statement:". */
  private introducedBy(words: Word[]): Attribution | null {
    const cue = cuesIn(words).findLast(
      ({ kind, mayBeNoun, isUnsaid }) =>
        kind !== "source" && kind !== "noun" && kind !== "thatOnly" && !mayBeNoun && !isUnsaid,
    );
    const mention = cue && subjectOf(words, cue);
    return mention && !isWriter(mention) ? this.cast.identify(mention, spanOf(words)) : null;
  }
}

function floorAfter(
  words: Word[],
  last: Statement | undefined,
  introduced: Attribution | null,
): Floor | null {
  if (introduced) return { attribution: introduced, state: "introduced" };
  if (!last) return null;
  const closing = itemAt(words, -1).quotation;
  if (!closing) return { attribution: attributionOf(last), state: "reported" };
  return { attribution: attributionOf(last), state: closing.isClosed ? "quoted" : "open" };
}

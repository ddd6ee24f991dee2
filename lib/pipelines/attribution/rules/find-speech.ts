import type { Document } from "@/lib/documents/document";
import type { Attribution, Statement } from "@/lib/pipelines/attribution/claim";
import { Cast } from "@/lib/pipelines/attribution/rules/cast";
import { findLabels } from "@/lib/pipelines/attribution/rules/find-labels";
import { findPassages, type Passage } from "@/lib/pipelines/attribution/rules/passages";
import { ProseReader } from "@/lib/pipelines/attribution/rules/prose";
import { directQuotes } from "@/lib/pipelines/attribution/rules/statements";
import type { Setting } from "@/lib/pipelines/attribution/setting";
import { itemAt } from "@/lib/text/item-at";
import { sentenceSpans } from "@/lib/text/sentences";
import type { Span } from "@/lib/text/span";
import { countWords } from "@/lib/text/words";

/** All that the rules can tell of who says what. Both lists are in reading order. */
export interface Speech {
  passages: Passage[];
  statements: Statement[];
}

const SOUND_NOTE = /\[[^\]]*\]|\([^)]*\)|♪/g;
const QUESTION = /[?？؟]["'”’]?$/;
/** "Thank you all." claims nothing, but "Yes." after a question does. */
const SHORTEST_REMARK = 4;

function spokenIn(text: string, span: Span, turn: Attribution, isAnswer: boolean): Statement[] {
  return directQuotes(text, span, turn).filter(({ spans }, index) => {
    const piece = text.slice(...itemAt(spans, 0)).replace(SOUND_NOTE, "");
    const told = sentenceSpans(piece)
      .map((sentence) => piece.slice(...sentence))
      .filter((sentence) => !QUESTION.test(sentence));
    return countWords(told.join(" ")) >= (isAnswer && index === 0 ? 1 : SHORTEST_REMARK);
  });
}

export function findSpeech(document: Document, setting: Setting): Speech {
  const { text } = document;
  const cast = new Cast(text, setting);
  const passages = findPassages(document, findLabels(document, setting.speakers), cast);
  const prose = new ProseReader(text, cast);
  const statements = passages.flatMap((passage, index) => {
    const reported = prose.read(passage, passages[index + 1]?.span);
    const { turn, span } = passage;
    if (!turn) return reported;
    const previous = passages[index - 1];
    const isAnswer = previous !== undefined && QUESTION.test(text.slice(...previous.span));
    // In a turn, only what the speaker puts in another's mouth is a claim of its own.
    const secondHand = reported
      .filter(
        ({ speaker, confidence }) =>
          confidence === "explicit" &&
          speaker !== turn.speaker &&
          /\p{Lu}|^the /u.test(speaker ?? ""),
      )
      .map((statement) => ({ ...statement, reportedBy: turn.speaker }));
    return [...spokenIn(text, span, turn, isAnswer), ...secondHand];
  });
  statements.sort((a, b) => itemAt(a.spans, 0)[0] - itemAt(b.spans, 0)[0]);
  return { passages, statements };
}

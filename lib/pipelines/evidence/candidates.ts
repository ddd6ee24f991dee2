import type { Assessment } from "@/lib/checks/support/assessment";
import { type PassageHit, searchPassages } from "@/lib/checks/support/search";
import { itemAt } from "@/lib/text/item-at";
import { countWords } from "@/lib/text/words";
import { GROUNDING_RULES } from "./ground";
import { judgeByWords } from "./judge-by-words";
import { isSamePlace, type Judged, type Passage, textOf } from "./judgement";
import { withEachSourceFirst } from "./choose";
import type { Inquiry } from "./request";

/** Searched beyond the candidates, so that one long source cannot crowd out the others. */
const POOL = 400;
/** A source's best sentence is sure of a place from this relevance on. */
const WORTH_A_LOOK = 0.45;

/** The sentences to judge, best first, each already scored by the words that it shares with the claim. */
export function findCandidates(inquiry: Inquiry, assessment: Assessment): Judged[] {
  const { claim, sources, constraints } = inquiry;
  const documents = sources.map(({ index }) => index.document);
  function toPassage({ documentIndex, span }: Pick<PassageHit, "documentIndex" | "span">): Passage {
    return { source: itemAt(sources, documentIndex), span };
  }

  const assessed = assessment.passages.map(toPassage);
  const others = searchPassages(claim, documents, POOL)
    .map(toPassage)
    .filter((passage) => !assessed.some((each) => isSamePlace(each, passage)));
  const quotable = [...assessed, ...others].filter(
    (passage) => countWords(textOf(passage)) >= GROUNDING_RULES.minFragmentWords,
  );
  const pool = judgeByWords(claim, quotable, assessed);
  pool.sort((one, other) => other.relevance - one.relevance);

  const promising = pool.filter(({ relevance }) => relevance >= WORTH_A_LOOK);
  const queue = [...withEachSourceFirst(promising), ...pool.slice(promising.length)];
  const chosen = new Set(queue.slice(0, constraints.candidates));
  return pool.filter((passage) => chosen.has(passage));
}

import { passageText } from "@/lib/checks/quote/passage-text";
import type { Prompt } from "@/lib/models/prompt";
import { GROUNDING_RULES } from "./ground";
import type { Passage } from "./judgement";
import type { Inquiry } from "./request";

const INSTRUCTIONS = `
A fact-checker wants to know what some sources say about one claim. The data holds the claim, the
sources, and candidate sentences that a search found in them. Go by the candidates, not by what you
know.

In "aspects", divide the claim into the separate facts that it asserts, a few words each. Most
claims have one to three. Take them from the claim alone, whether or not a candidate backs them.

In "quotes", give each candidate that bears on the claim, once, and leave out the rest. The list may be
empty. For each:
- id: the candidate's id.
- quote_text: the candidate's text, or one unbroken stretch of it, copied character for character.
  A program looks for it in the source and throws away anything that differs. Keep any word that
  negates or limits what is said.
- support_strength: directly_supports if it shows the whole claim to be true; partially_supports if
  it shows some of it; provides_context if it is only background; contradicts if it tells against it.
- relevance_score: from 0 to 1. Give 0.6 or more only if the fact-checker should read it.
- backs_aspects: the numbers of the aspects that it shows to be true, counting from 1.

"links" is usually empty. Add a link where one of your quotes (id) repeats the very fact that another
(other_id) states more exactly or more clearly, however differently they are worded. Add one too where
it complements a quote from another source, with a different detail on the same point. Give your
rationale in a few words.
`;

export function candidateId(position: number): string {
  return `C${position + 1}`;
}

/** The count, threshold, ranking and preferences are not asked for, since code applies them. */
export function evidencePrompt({ claim }: Inquiry, candidates: Passage[]): Prompt {
  const sources = [...new Set(candidates.map(({ source }) => source))];
  return {
    name: "evidence-set",
    version: 1,
    instructions: INSTRUCTIONS,
    data: {
      sources: sources.map(({ id, metadata: { title, author, date } }) => ({
        doc_id: id,
        title,
        author,
        date,
      })),
      candidates: candidates.map(({ source, span }, position) => ({
        id: candidateId(position),
        doc_id: source.id,
        text: passageText(source.index.searchable(GROUNDING_RULES.caseCounts), span),
      })),
      claim,
    },
  };
}

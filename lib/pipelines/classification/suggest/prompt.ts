import type { Prompt } from "@/lib/models/prompt";
import type { Flag } from "./flag";

const INSTRUCTIONS = `
A claim in a course has been flagged, and an editor wants a second opinion. The data holds the claim,
its paragraph, the learning objectives, why it was flagged, and passages that a search found in the
sources. Go by the passages, not by what you know.

- quotes: up to two stretches of the passages that decide the matter, copied character for character.
  A program looks for them, and for anything else that you put in quotation marks.
- reason: one short sentence on how the claim differs from the passages, if it does.
- checks, each pass, fail or uncertain. faithfulness passes if the passages say what the claim says.
  context_precision passes if it goes no further than they do. answer_relevancy passes if it serves an
  objective. harmfulness passes if it is safe: it could not mislead or endanger a learner, or lead them
  to break a rule.
- taxonomy_type: factual if the claim is stronger than its source; reasoning if its premises are true
  and its conclusion does not follow; contextual if it is true of something else; true_fabrication if
  it is invented and nothing in the passages is like it; none if the passages bear it out. A missing
  citation alone does not make a fabrication.
- uncertain: where the data does not settle an answer, answer uncertain and never guess. Then say here
  what you would need to know. Otherwise write null.
`;

export function suggestionPrompt(flag: Flag): Prompt {
  const { claim, paragraph, objectives, citation, concerns, passages } = flag;
  return {
    name: "flag-suggestion",
    version: 1,
    instructions: INSTRUCTIONS,
    data: {
      objectives,
      paragraph,
      passages: passages.map(({ sourceId, text }) => ({ source_id: sourceId, text })),
      why_flagged: { citation, concerns },
      claim,
    },
  };
}

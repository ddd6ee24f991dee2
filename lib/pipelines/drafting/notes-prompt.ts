import type { Prompt } from "@/lib/models/prompt";
import type { Brief } from "./brief";

const INSTRUCTIONS = `
Writers will rely on your notes instead of reading a source themselves. The data holds the source's
text, or one part of it, and a brief: the objective that the source was gathered for, its concepts, and
seed claims that the writers already hold. Note only what serves the objective, and only what this
text says. Any list may be empty.

Every "quote" is one unbroken stretch of the text, copied character for character, within the brief's
limits on words. Prefer a whole sentence, and keep any word that negates or limits what is said. A
program looks for each quote in the source, and works out its place, so give no page numbers.

- findings: results that the text reports, each with a label of a few words. Give its number, the
  number's unit, its denominator (what it is out of, or for each of) and its date, as the text gives
  them. Write null for any that the text does not give.
- rules: what the text says must, should or may be done, in your own words, and whom that binds.
- relations: for each seed claim that the text touches, its number, and whether the text corroborates,
  extends, corrects or contradicts it.
- other_quotes: further sentences that a writer would want, such as definitions of the concepts.
- overview, in your own words, with no quotations: problem_and_context, the question that the text
  answers and its setting; scope, what it covers and leaves out; critical_assessment, any conflict of
  interest, and whether it is a first-hand account or repeats another; leads, up to two things that it
  mentions and that are worth checking later. Where the text is silent, say so.
`;

export function notesPrompt(brief: Brief, text: string): Prompt {
  const { objective, concepts, seedClaims, metadata, rules } = brief;
  return {
    name: "distillate-notes",
    version: 1,
    instructions: INSTRUCTIONS,
    data: {
      brief: {
        objective,
        concepts,
        seed_claims: seedClaims.map((claim, at) => ({ number: at + 1, claim })),
        words_in_a_quote: { least: rules.minFragmentWords, most: rules.maxWords },
      },
      source: { title: metadata.title, author: metadata.author, date: metadata.date, text },
    },
  };
}

import type { Prompt } from "@/lib/models/prompt";

const INSTRUCTIONS = `
An editor will check a chapter of a course against its sources, and needs to know which of its
sentences are claims. The data holds some of the chapter's paragraphs.

A claim states or implies a fact that a source should back: a definition, a figure, a date, a cause, a
rule, or what a command or a procedure does. List it whether you think it true or false.

Leave out questions, remarks about the chapter itself, encouragement, plain instructions to the
learner, and a quiz's wrong options. The explanation of a quiz's answer may well be a claim.

In "claims", give each claim's sentence once, in order, copied character for character. A program looks
for it in the chapter and throws away anything that differs. The list may be empty.
`;

export function scanPrompt(paragraphs: string[]): Prompt {
  return { name: "chapter-scan", version: 1, instructions: INSTRUCTIONS, data: { paragraphs } };
}

import type { Prompt } from "@/lib/models/prompt";

const INSTRUCTIONS = `
A writer took a quote from a source, and you are its second reader. A program has already found the
quote's words in the source. The data holds the passage that they stand in, the quote, and any findings
that the writer rested on it. Go by the passage, not by what you know.

- reason: one short sentence on what the passage says round the quote. A program looks for anything
  that you put in quotation marks.
- fair_in_context: yes if the quote, read alone, means what it means in the passage; no if it leaves
  out a denial, a condition or a doubt, or gives a view that the passage goes on to reject.
- supports_findings: yes if the passage bears out every finding, with its number and its unit, or if
  there are none; no if any finding says more, or something else.

A no has the quote removed, and a yes lets it stand unread by anyone else. Where the passage does not
settle it, answer cannot_tell, and a person will read it.
`;

export interface RecheckData {
  /** Where the passage is in the source, by its page or its headings. */
  location: string;
  passage: string;
  quote: string;
  findings: string[];
}

export function recheckPrompt(data: RecheckData): Prompt {
  return { name: "quote-recheck", version: 1, instructions: INSTRUCTIONS, data };
}

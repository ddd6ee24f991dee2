import type { Prompt } from "@/lib/models/prompt";
import type { Brief } from "./brief";
import type { Overview } from "./reply";

const INSTRUCTIONS = `
A long source was read in parts, and the data holds an overview of each, in order. Write one overview
of them all, for writers with the objective that the data gives. Keep each field to a short paragraph,
with no quotations, and add nothing that the overviews do not say. Keep every conflict of interest
that any of them names. Of their leads, keep the one or two most worth checking.
`;

export function overviewPrompt({ objective }: Brief, overviews: Overview[]): Prompt {
  return {
    name: "distillate-overview",
    version: 1,
    instructions: INSTRUCTIONS,
    data: { objective, overviews },
  };
}

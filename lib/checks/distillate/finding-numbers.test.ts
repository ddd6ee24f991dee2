import { expect, test } from "vitest";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";
import { checkDistillate } from "./check-distillate";

const SOURCE = `---
date: 4 May 2024
---
We watched 1,200 crossings. In all, twenty-five ferries left late on Mondays. No passenger was hurt.
Repairs cost 1.5 million pounds in total. Half the crews were new to the route.
Both ferries burn 11 tonnes of fuel each. A new pilot joined in a storm. All the lifeboats were sound.
`;

async function warningsOn(finding: string, quote: string): Promise<string[]> {
  const index = indexSource(await readDocument("a.md", Buffer.from(SOURCE)));
  const text = `## Findings\n\n- ${finding}: "${quote}"\n\n## Quote bank\n\n- "${quote}" | paragraph 1\n`;
  const [checked] = checkDistillate(text, index, DEFAULT_RULES).quotes;
  expect(checked?.result?.status).toBe("pass");
  const warnings = checked?.result?.warnings ?? [];
  return warnings.filter(({ code }) => code === "finding-number").map(({ message }) => message);
}

test.each([
  ["25 late ferries out of 1200 crossings, dated 2024-05-04", "ferries left late on Mondays"],
  ["Table 3 shows twenty-five late ferries (p. 14)", "ferries left late on Mondays"],
  ["0 passengers hurt, in 2024", "No passenger was hurt."],
  ["£1,500,000 of repairs", "Repairs cost 1.5 million pounds"],
  ["50% of crews", "Half the crews were new"],
  ["1 pilot joined", "A new pilot joined"],
  ["1 additional pilot", "A new pilot joined"],
  ["number: 2; unit: ferries", "Both ferries burn 11 tonnes"],
  ["100% of lifeboats", "All the lifeboats were sound."],
])("passes %s", async (finding, quote) => {
  expect(await warningsOn(finding, quote)).toEqual([]);
});

test.each([
  ["52 late ferries", "ferries left late on Mondays", "52, which neither its quote"],
  ["1,200 late ferries", "ferries left late on Mondays", "1,200, which neither its quote"],
  ["Three passengers hurt", "No passenger was hurt.", "three, which neither"],
  ["1.5 billion pounds", "Repairs cost 1.5 million pounds", "1.5 billion"],
  ["number: 1; unit: tonnes", "Both ferries burn 11 tonnes", "1, which neither"],
  ["2 tonnes per ferry", "Both ferries burn 11 tonnes", "2, which neither"],
  ["label: A new pilot joined, in a storm; number: 1", "A new pilot joined", "1, which neither"],
  ["100 passengers", "All the lifeboats were sound.", "100, which neither"],
  ["25 of 900 crossings", "ferries left late on Mondays", "900, which the source does not have"],
  [
    "25 ferries, dated 2019",
    "ferries left late on Mondays",
    "2019, which the source does not have",
  ],
])("flags %s", async (finding, quote, words) => {
  expect(await warningsOn(finding, quote)).toEqual([expect.stringContaining(words)]);
});

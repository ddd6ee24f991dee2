import { expect, test } from "vitest";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";
import { checkQuote } from "./check-quote";
import { smallRepairOf } from "./small-repair";
import { indexSource } from "./source-index";

const SOURCE = `# Ferries

The last ferry leaves Stone Quay at nine, unless fog closes the river.

Bicycles travel free on every crossing. Is the night boat safe in winter?

Pay on board the boat. Dogs stay outside. Pay on board the boat.
`;
const index = indexSource(await readDocument("ferries.md", Buffer.from(SOURCE)));

function changesOf(text: string, paragraph: number) {
  const result = checkQuote(
    index,
    { text, locator: `Ferries > paragraph ${paragraph}` },
    DEFAULT_RULES,
  );
  return smallRepairOf(text, result)?.changes;
}

test.each([
  ["The last ferry leaves stone quay at nine", 1, "case"],
  ["The last ferry leaves Stone Quay at nine.", 1, "end punctuation"],
  ["the last ferry leaves Stone Quay at nine.", 1, "case and end punctuation"],
  ["Bicycles travel free on every crossing.", 1, "locator"],
])("“%s” in paragraph %i needs only its %s repaired", (text, paragraph, changes) => {
  expect(changesOf(text, paragraph)).toBe(changes);
});

test.each([
  ["a changed word", "The last ferry leaves Stone Quay at ten", 1],
  ["a question quoted as a statement", "Is the night boat safe in winter.", 2],
  ["words that occur twice", "Pay on board the boat.", 1],
  ["a quote with nothing wrong", "Bicycles travel free on every crossing.", 2],
])("%s is no small repair", (_, text, paragraph) => {
  expect(changesOf(text, paragraph)).toBeUndefined();
});

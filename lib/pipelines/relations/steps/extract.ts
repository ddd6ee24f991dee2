// Step 2: one call for each page, or for each part of a long one. It proposes, and judges nothing.
import { z } from "zod";
import { describeLocation } from "@/lib/checks/locator/describe";
import { type Question, WHY_GIVEN_UP } from "@/lib/models/ask";
import { askInParts } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import { partsOf } from "@/lib/pipelines/drafting/parts";
import { itemAt } from "@/lib/text/item-at";
import { coveringSpan, type Span } from "@/lib/text/span";
import { EVIDENCE_TYPES, type Proposal } from "../candidate";
import type { Page } from "../page";
import { claimOf, type Side, type Spec } from "../spec";

const STRICTNESS = {
  generous: "List every pair that may fit, the doubtful ones too. Later checks will weed them.",
  strict: "List a pair only if the text plainly says so. If in doubt, leave it out.",
};

function instructions({ strictness }: Spec): string {
  return `
"wanted" gives a subject, a relation and an object. Find in the text each subject and object that stand in that relation. ${STRICTNESS[strictness]} Nothing under does_not_count is that relation. If there are none, the list is empty.

Write the two names as the text does. Give each pair one quote: an unbroken passage, copied letter for letter. Take in the heading or sentences next to it if that brings both names and the sign of the relation into the quote. Never reword it, shorten it, or join pieces from different places.

For example, if "<any organisation> supplies <any organisation>" is wanted, the text
  Orrin Mills was founded in 1921. It sends flour to Vale Bakery every week. The mill won a prize.
gives
{"relationships":[{"subject":"Orrin Mills","object":"Vale Bakery","quote":"Orrin Mills was founded in 1921. It sends flour to Vale Bakery every week.","evidence_type":"other"}]}
`;
}

const REPLY = z.object({
  relationships: z.array(
    z.object({
      subject: z.string(),
      object: z.string(),
      quote: z.string(),
      evidence_type: z.enum(EVIDENCE_TYPES),
    }),
  ),
});

interface Sentence {
  page: Page;
  span: Span;
}

export interface Extracted {
  proposals: { page: Page; proposal: Proposal }[];
  /** One for each page or part that the model could not read. */
  notices: string[];
}

/** "<any organisation>", or "Ledgerly (also called LDG)". */
function describeSide({ name, aliases, kind }: Side): string {
  if (name === "") return kind === "anything" ? "<any name>" : `<any ${kind}>`;
  return aliases.length === 0 ? name : `${name} (also called ${aliases.join(", ")})`;
}

function partOf(sentences: Sentence[]): Sentence {
  return { page: itemAt(sentences, 0).page, span: coveringSpan(sentences.map(({ span }) => span)) };
}

function questionFor(spec: Spec, { page, span }: Sentence): Question<z.infer<typeof REPLY>> {
  const sides = { subject: describeSide(spec.subject), object: describeSide(spec.object) };
  // What is wanted comes last. Placed before a page, it is lost on a small model.
  const data = {
    page_title: page.title,
    text: page.document.text.slice(...span),
    does_not_count: spec.notCounted,
    wanted: claimOf(spec, sides),
  };
  const prompt = { name: "extract-relations", version: 1, instructions: instructions(spec), data };
  return { prompt, schema: REPLY, attempts: 2 };
}

export async function extract(run: ModelRun, spec: Spec, pages: Page[]): Promise<Extracted> {
  const parts = await askInParts(run, {
    step: "Looking for relationships in the pages' sentences",
    groups: pages.flatMap((page) =>
      partsOf(page.document).map((sentences) => sentences.map((span) => ({ page, span }))),
    ),
    questionFor: (sentences) => questionFor(spec, partOf(sentences)),
  });

  const extracted: Extracted = { proposals: [], notices: [] };
  for (const { items, answer } of parts) {
    const { page, span: part } = partOf(items);
    if (!answer.ok) {
      const place = `“${page.title ?? page.id}” from ${describeLocation(page.document, part[0])}`;
      extracted.notices.push(
        `The model could not read ${place}, since ${WHY_GIVEN_UP[answer.reason]}.`,
      );
      continue;
    }
    for (const { evidence_type: evidenceType, ...said } of answer.value.relationships) {
      extracted.proposals.push({ page, proposal: { ...said, evidenceType, part } });
    }
  }
  return extracted;
}

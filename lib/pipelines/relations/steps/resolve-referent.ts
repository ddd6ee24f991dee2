// Step 4: where a quote does not name both sides, the model reads the whole page.
import { z } from "zod";
import { ask, type Question, WHY_GIVEN_UP } from "@/lib/models/ask";
import type { ModelRun } from "@/lib/models/run";
import type { Span } from "@/lib/text/span";
import type { Candidate, Passage, Referent } from "../candidate";
import { type Ownership, ownershipOf, type Page } from "../page";
import type { Reason } from "../reasons";
import { claimOf, type Pair, type Spec } from "../spec";
import { repairQuote } from "./repair-quote";
import { sidesNamed } from "./sift";
import { askWithin, textAround } from "./surroundings";
import { YES_OR_NO } from "./yes-or-no";

const RULE_FOR: Record<Ownership, string> = {
  own: `This is the vendor's own page. Outside a testimonial, "we" is the vendor, and "our product" is the vendor's product.`,
  "third-party": `This is not the vendor's page, so take nothing for granted: it must itself tie the two sides together.`,
  unknown: "",
};

function instructions(ownership: Ownership): string {
  return `
Read the whole page, and decide whether it confirms the claim. The two sides may be named far apart. In a testimonial, "we" and "our team" are those whom its author speaks for, and a product may be named only in a title, a heading or a caption. Nothing under does_not_count confirms the claim. ${RULE_FOR[ownership]}

In argument, say in two or three sentences what on the page speaks for the claim or against it. verdict is "yes" only if the page directly confirms it. In sentence, copy the one sentence that shows it best, letter for letter; with "no" it may be empty.
`;
}

const REPLY = z.object({ argument: z.string(), verdict: YES_OR_NO, sentence: z.string() });
type Reply = z.infer<typeof REPLY>;

const NOT_ON_PAGE = 'sentence is not on the page. Copy one letter for letter, or answer "no".';

function sentenceOf(spec: Spec, page: Page, pair: Pair, reply: Reply): Passage | null {
  const namesMost = (span: Span): number => sidesNamed(spec, page, pair, span).length;
  const found = repairQuote(page, reply.sentence, namesMost);
  return found && { text: found.text, span: found.span };
}

function questionFor(spec: Spec, page: Page, pair: Pair, text: string): Question<Reply> {
  return {
    prompt: {
      name: "resolve-referent",
      version: 1,
      instructions: instructions(ownershipOf(page, spec.ownSites)),
      // The page comes before the claim, so that a server can reuse it for the page's next claim.
      data: {
        page_title: page.title,
        page: text,
        does_not_count: spec.notCounted,
        claim: claimOf(spec, pair),
      },
    },
    schema: REPLY,
    check: (reply) => (reply.verdict && !sentenceOf(spec, page, pair, reply) ? [NOT_ON_PAGE] : []),
    attempts: 2,
  };
}

function reasonFrom({ confirms, sentence, readWholePage }: Referent): Reason | null {
  const read = readWholePage ? "the whole page" : "as much of the page as it could hold";
  if (!confirms) {
    return { code: "page-denies", message: `The model read ${read}, and found no confirmation.` };
  }
  if (sentence !== null) return null;
  const message = "The model said yes, but the sentence that it gave for that is not on the page.";
  return { code: "sentence-not-found", message };
}

export async function resolveReferent(
  run: ModelRun,
  spec: Spec,
  page: Page,
  candidate: Candidate,
  span: Span,
): Promise<Candidate> {
  const { length } = page.document.text;
  const { answer, reach } = await askWithin(length, (each) =>
    ask(run, questionFor(spec, page, candidate, textAround(page, span, each))),
  );
  const reply = answer.ok ? answer.value : answer.lastValue;
  if (reply === null) {
    const why = WHY_GIVEN_UP[answer.ok ? "invalid" : answer.reason];
    const message = `The quote does not name both sides, and the model could not reread the page, since ${why}.`;
    return { ...candidate, reason: { code: "page-unread", message } };
  }
  const referent: Referent = {
    argument: reply.argument,
    confirms: reply.verdict,
    sentence: sentenceOf(spec, page, candidate, reply),
    readWholePage: reach === length,
  };
  return { ...candidate, referent, reason: reasonFrom(referent) };
}

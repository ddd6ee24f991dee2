import { z } from "zod";
import { describeLocation } from "@/lib/checks/locator/describe";
import type { Document } from "@/lib/documents/document";
import { ask, WHY_GIVEN_UP } from "@/lib/models/ask";
import type { ModelRun } from "@/lib/models/run";
import { makeSearchable } from "@/lib/text/search";
import { coveringSpan, type Span } from "@/lib/text/span";
import { inLowerCase } from "../../evidence/reply";
import { checkQuotedProse, problemWithQuote, type CheckedProse } from "../quoted-prose";
import { recheckPrompt, type RecheckData } from "./prompt";
import { surroundingsOf } from "./surroundings";

const ATTEMPTS = 2;
/** A quote with a bracket may join words that stand pages apart. */
const LONGEST_QUOTED_STRETCH = 3_000;

/** All that the rechecker is given. It has no field for a verdict, a comment or a name. */
export interface QuoteToRecheck {
  document: Document;
  text: string;
  /** Where the quote check found its fragments. Empty if it could not be checked. */
  spans: Span[];
  findings: string[];
}

export interface Recheck {
  /** With "cannotTell" the recheck is still to do, by a person. */
  verdict: "confirmed" | "failed" | "cannotTell";
  reason: string;
}

const answer = z.preprocess(inLowerCase, z.enum(["yes", "no", "cannot_tell"]));
const replySchema = z.object({
  reason: z.string().trim().min(1),
  fair_in_context: answer,
  supports_findings: answer,
});

type Reply = z.output<typeof replySchema>;

function dataFor({ document, text, findings }: QuoteToRecheck, quoted: Span): RecheckData {
  return {
    location: describeLocation(document, quoted[0]),
    passage: document.text.slice(...surroundingsOf(document, quoted)),
    quote: text,
    findings,
  };
}

function reasonOf({ reason }: Reply, { passage, quote, findings }: RecheckData): CheckedProse {
  const given = [passage, quote, ...findings, "yes no"].join("\n").replaceAll("`", "");
  return checkQuotedProse(reason, [makeSearchable(given, true)]);
}

function verdictOf(reply: Reply, { findings }: RecheckData): Recheck["verdict"] {
  const answers = [reply.fair_in_context, findings.length > 0 ? reply.supports_findings : "yes"];
  if (answers.includes("no")) return "failed";
  return answers.includes("cannot_tell") ? "cannotTell" : "confirmed";
}

/**
 * Asks what a person is asked: does the passage say this in its context, and support the findings?
 * Each quote is a conversation of its own. A verdict that rests on an invented quote is no verdict.
 */
export async function recheckWithModel(quote: QuoteToRecheck, run: ModelRun): Promise<Recheck> {
  if (quote.spans.length === 0) {
    return { verdict: "cannotTell", reason: "The source’s text does not show this quote." };
  }
  const quoted = coveringSpan(quote.spans);
  if (quoted[1] - quoted[0] > LONGEST_QUOTED_STRETCH) {
    return { verdict: "cannotTell", reason: "The quote’s parts stand far apart in the source." };
  }
  const data = dataFor(quote, quoted);
  const answered = await ask(run, {
    prompt: recheckPrompt(data),
    schema: replySchema,
    check: (reply) => reasonOf(reply, data).dropped.map(problemWithQuote),
    attempts: ATTEMPTS,
  });
  if (!answered.ok) {
    const reason = `The model gave no answer, since ${WHY_GIVEN_UP[answered.reason]}.`;
    return { verdict: "cannotTell", reason };
  }
  return { verdict: verdictOf(answered.value, data), reason: reasonOf(answered.value, data).text };
}

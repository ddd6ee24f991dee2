import { randomUUID } from "node:crypto";
import { z } from "zod";
import { contextAround } from "@/lib/documents/context-around";
import { recheckQuote } from "@/lib/features/batches/answer-task";
import { getQuoteCard, type QuoteCard } from "@/lib/features/batches/get-quote-card";
import { listMyRechecks, takeRecheck } from "@/lib/features/batches/take-recheck";
import { loadDocument } from "@/lib/features/sources/readings";
import { MAX_NOTE_LENGTH } from "@/lib/features/tasks/decide";
import { LEASE_MINUTES } from "@/lib/features/tasks/lease-task";
import { found } from "@/lib/platform/refusal";
import { codePointSpans } from "@/lib/text/code-points";
import { cursor, listOf, pageAt } from "../cursor";
import { operation } from "../operation";
import { Problem } from "../problem";
import { recordId, sourceId, span, time } from "../shapes/common";
import { named } from "../shapes/named";

const openRecheck = named(
  "OpenRecheck",
  z.object({ id: z.string(), batch_id: z.string(), subject: z.string() }),
);

const list = operation({
  name: "list_rechecks",
  method: "GET",
  path: "/rechecks",
  permission: "recheck",
  effect: "none",
  summary: "List the rechecks to take",
  description:
    "The open rechecks that this token may take now. It is never offered a quote that it uploaded. It is refused unless the project’s rules let agents recheck.",
  input: z.strictObject({ cursor }),
  output: named("OpenRecheckList", listOf(openRecheck)),
  run: ({ use }, input) =>
    pageAt(input.cursor, {
      list: "rechecks",
      place: recordId,
      read: (afterId) => use(listMyRechecks, { afterId }),
      placeOf: ({ taskId }) => taskId,
      present: ({ taskId, batchId, subject }) => ({ id: taskId, batch_id: batchId, subject }),
    }),
});

const excerpt = named(
  "Excerpt",
  z.object({
    quoted_span: span,
    text: z.string().describe("The quoted words with the paragraphs around them."),
    span,
  }),
);

const recheck = named(
  "Recheck",
  z.object({
    id: z.string(),
    fingerprint: z.string().describe("Send it back with the answer."),
    held_until: time,
    source_id: sourceId,
    quote: z.string(),
    findings: z.array(z.string()).describe("The findings that rest on the quote."),
    excerpts: z
      .array(excerpt)
      .describe(
        "One for each fragment of the quote. With none, the words could not be found in the source’s text.",
      ),
  }),
);

async function excerptsOf({ source, quote }: QuoteCard): Promise<z.output<typeof excerpt>[]> {
  if (!source) return [];
  const document = await loadDocument(source.readingId);
  const toCodePoints = codePointSpans(document.text);
  return (quote?.result?.match?.spans ?? []).map((quoted) => {
    const around = contextAround(document, quoted);
    const text = document.text.slice(...around);
    return { quoted_span: toCodePoints(quoted), text, span: toCodePoints(around) };
  });
}

const take = operation({
  name: "take_recheck",
  method: "POST",
  path: "/rechecks/{recheck_id}/take",
  permission: "recheck",
  effect: "repeatable",
  summary: "Take a recheck",
  description: `Returns the quote, the findings that rest on it and its context in the source, with nobody’s verdict. It holds the recheck for ${LEASE_MINUTES} minutes and lets go of any other. \`read_source\` gives more of the source.`,
  input: z.strictObject({ recheck_id: recordId }),
  output: recheck,
  async run({ use }, { recheck_id: taskId }) {
    const { heldUntil } = await use(takeRecheck, { taskId });
    const card = await use(getQuoteCard, { taskId });
    const { text, findings } = found(card.quote, "quote");
    return {
      id: taskId,
      fingerprint: card.task.fingerprint,
      held_until: heldUntil,
      source_id: card.sourceLabel,
      quote: text,
      findings: findings.map((finding) => finding.text),
      excerpts: await excerptsOf(card),
    };
  },
});

const answer = operation({
  name: "answer_recheck",
  method: "POST",
  path: "/rechecks/{recheck_id}/answer",
  permission: "recheck",
  effect: "keyed",
  summary: "Answer a recheck",
  description:
    "Confirm only if the source, read in context, says what the quote says, and the quote backs each finding that rests on it. A failed quote goes to a coordinator for removal. If you cannot tell, leave it unanswered for a person.",
  input: z.strictObject({
    recheck_id: recordId,
    fingerprint: recordId.describe(
      "From `take_recheck`. The answer is refused if the quote has changed since.",
    ),
    verdict: z.enum(["confirmed", "failed"]),
    note: z
      .string()
      .max(MAX_NOTE_LENGTH)
      .default("")
      .describe("What is wrong. A failure needs one."),
  }),
  output: named(
    "RecheckAnswer",
    z.object({
      id: z.string(),
      verdict: z.enum(["confirmed", "failed"]),
      notice: z.string().nullable().describe("Says so if someone else had already answered."),
    }),
  ),
  async run({ use }, { recheck_id: taskId, ...given }) {
    if (given.verdict === "failed" && given.note.trim() === "") {
      const errors = [{ field: "note", detail: "Say what is wrong." }];
      throw new Problem("invalid", "note: Say what is wrong.", { errors });
    }
    const { notice } = await use(recheckQuote, { ...given, taskId, requestId: randomUUID() });
    return { id: taskId, verdict: given.verdict, notice };
  },
});

export const RECHECKS = [list, take, answer];

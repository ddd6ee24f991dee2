import { z } from "zod";
import { passageInput, requirePassageLength } from "@/lib/features/chapters/flags/excerpt";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import { aboutTask } from "@/lib/features/tasks/decide";
import type { Quote } from "@/lib/pipelines/relations/candidate";
import { pairKey } from "@/lib/pipelines/relations/merge";
import { claimOf } from "@/lib/pipelines/relations/spec";
import { Refusal } from "@/lib/platform/refusal";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import { answerFinding } from "../findings/decide-finding";
import { findingCard } from "../findings/finding-card";
import { relationsRun } from "./read-relations";
import type { RelationBody } from "./relation-finding";

const name = z
  .string()
  .transform(squeezeSpaces)
  .pipe(z.string().min(1, "Name both sides.").max(200, "Keep a name within 200 characters."));

async function quoteAt(readingId: string, span: Span): Promise<Quote> {
  const { text } = await loadDocument(readingId);
  const words = span[1] <= text.length ? text.slice(...span) : "";
  requirePassageLength(words);
  return { text: squeezeSpaces(words), span, repair: null };
}

/** Accepts a candidate under other names, or with other words of its page for a quote. */
export const correctRelation = projectUseCase({
  permission: "reviewFinding",
  input: aboutTask.extend({
    subject: name,
    object: name,
    span: passageInput.shape.span.optional(),
  }),
  async run(context, { subject, object, span, ...about }) {
    const { runId, finding } = await findingCard<RelationBody>(context, about.taskId, "relation");
    const { spec } = await relationsRun(context.db, context.projectId, runId);
    const before = finding.body.candidate;
    const quote = span ? await quoteAt(finding.source.readingId, span) : before.quote;
    if (quote === null)
      throw new Refusal("invalid", "Select the words on the page that show it first.");

    const pair = { subject, object };
    const isRenamed = pairKey(spec, pair) !== pairKey(spec, before);
    const candidate = {
      ...before,
      ...pair,
      quote,
      // The votes were on other names or other words.
      confidence: isRenamed || span ? null : before.confidence,
      key: isRenamed ? pairKey(spec, pair) : before.key,
    };
    const corrected: RelationBody = { ...finding.body, candidate, isCorrected: true };
    const note = `Corrected: ${claimOf(spec, pair)}, with “${quote.text}”`;
    return answerFinding(context, { ...about, verdict: "accepted", note, detail: { corrected } });
  },
});

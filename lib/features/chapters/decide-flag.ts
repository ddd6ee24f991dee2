import { z } from "zod";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import {
  aboutTask,
  answer,
  reason,
  requireAnswerable,
  STORED,
  type Decided,
} from "@/lib/features/tasks/decide";
import { isRetry } from "@/lib/features/tasks/retry";
import { findTask } from "@/lib/features/tasks/task";
import type { Verdict } from "@/lib/platform/generated/enums";
import { found, Refusal } from "@/lib/platform/refusal";
import { checkClaims } from "./check-claims";
import { CLAIM_KINDS, type ClaimDetail, type Excerpt } from "./claim";
import { TAXONOMY_TYPES } from "./taxonomy";

const MAX_EXCERPT_LENGTH = 2000;

const offset = z.number().int().min(0);
const passage = z.object({ readingId: id, span: z.tuple([offset, offset]) });

const label = aboutTask.extend({
  type: z.enum(TAXONOMY_TYPES, "Choose one of the four types."),
  note: reason.transform((text) => text.replace(/\s+/g, " ")),
  passage: passage.optional(),
});

/** Only an admitted source's words can be cited or sent on as evidence. */
async function excerptAt(
  { db, projectId }: ProjectContext,
  { readingId, span }: z.output<typeof passage>,
): Promise<Excerpt> {
  const source = await db.source.findFirst({
    where: { projectId, admittedVersion: { readingId } },
  });
  const { label } = found(source, "admitted source");
  const text = (await loadDocument(readingId)).text.slice(...span);
  if (text.trim() === "" || text.length > MAX_EXCERPT_LENGTH) {
    throw new Refusal("invalid", "Choose a passage of a few sentences at most.");
  }
  return { source: label, readingId, span, text };
}

interface FlagDecision extends z.output<typeof aboutTask> {
  verdict: Verdict;
  note?: string;
  detail: ClaimDetail;
}

function decideFlag(context: ProjectContext, given: FlagDecision): Promise<Decided> {
  return context.write(async (write) => {
    if (await isRetry(write.tx, write.actor, given)) return STORED;
    const task = await findTask(write.tx, write.projectId, given.taskId);
    requireAnswerable(task, write.actor, { ...given, kinds: CLAIM_KINDS });
    const detail = { ...given.detail, claim: task.claim?.text };
    const decided = await answer(write, task, { ...given, detail });
    await checkClaims(write, { id: found(task.claimId, "claim") });
    return decided;
  });
}

/** Keeps the type and reason, and leaves the flag open. */
export const labelFlag = projectUseCase({
  permission: "labelFlag",
  input: label,
  run: (context, input) =>
    decideFlag(context, { ...input, verdict: "labelled", detail: { type: input.type } }),
});

export const handToLayer2 = projectUseCase({
  permission: "handOff",
  input: label,
  async run(context, input) {
    const excerpt = input.passage && (await excerptAt(context, input.passage));
    return decideFlag(context, {
      ...input,
      verdict: "handed",
      detail: { type: input.type, excerpt },
    });
  },
});

export const addCitation = projectUseCase({
  permission: "addCitation",
  input: aboutTask.extend({ passage }),
  async run(context, input) {
    const excerpt = await excerptAt(context, input.passage);
    const detail = { cited: excerpt.source, excerpt };
    return decideFlag(context, { ...input, verdict: "cited", note: excerpt.source, detail });
  },
});

export const dismissFlag = projectUseCase({
  permission: "dismissFlag",
  input: aboutTask.extend({ note: reason }),
  run: (context, input) => decideFlag(context, { ...input, verdict: "dismissed", detail: {} }),
});

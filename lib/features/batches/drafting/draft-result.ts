// A finished draft. One that would have replaced newer work waits here for a person's word.
import { z } from "zod";
import { toMember } from "@/lib/features/projects/member";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { resultOf } from "@/lib/features/runs/run";
import type { Section } from "@/lib/formats/distillate/distillate";
import { parseDistillate } from "@/lib/formats/distillate/parse";
import type { Transaction } from "@/lib/platform/database/client";
import { FOR_REVIEWER } from "@/lib/platform/workers/run-in-worker";
import { sha256 } from "@/lib/text/hash";
import { markHandled } from "../handlers";
import { findTarget, replacedBy, requireConsent, type Replaced } from "./draft-target";
import type { DraftResult } from "./run-draft";
import { checkDraft, storeDraft } from "./store-draft";

export interface DraftView extends Pick<DraftResult, "model" | "dropped" | "unread"> {
  distillateId: string | null;
  /** Null once the draft is a version of the distillate. */
  setAside: { sections: Section[]; replaces: Replaced | null } | null;
}

function findDraft(db: Transaction, projectId: string, runId: string): Promise<DraftResult> {
  return resultOf(db, { projectId, id: runId, kind: "draft" });
}

async function isStored(db: Transaction, { sourceId, text }: DraftResult): Promise<boolean> {
  const where = { distillate: { sourceId }, sha256: sha256(text) };
  return (await db.distillateVersion.count({ where })) > 0;
}

export const getDraft = projectUseCase({
  permission: "read",
  input: z.object({ runId: id }),
  async run({ db, projectId }, { runId }): Promise<DraftView> {
    const draft = await findDraft(db, projectId, runId);
    const { model, dropped, unread, text } = draft;
    const source = await findTarget(db, projectId, draft.sourceId);
    const { sections } = parseDistillate(text, (await projectRules(db, projectId)).bankHeading);
    const isSetAside = !(await isStored(db, draft));
    const setAside = isSetAside ? { sections, replaces: await replacedBy(db, source) } : null;
    return { model, dropped, unread, setAside, distillateId: source.distillate?.id ?? null };
  },
});

export const acceptDraft = projectUseCase({
  permission: "repair",
  input: z.object({ runId: id, replaces: id.nullable() }),
  async run(context, { runId, replaces }): Promise<void> {
    const draft = await findDraft(context.db, context.projectId, runId);
    const checked = await checkDraft(context, draft, FOR_REVIEWER);
    await context.write(async (write) => {
      const { tx, projectId } = write;
      if (await isStored(tx, draft)) return;
      const source = await findTarget(tx, projectId, draft.sourceId);
      await requireConsent(tx, source, replaces);
      const { distillateId } = await storeDraft(write, source, { ...draft, checked });

      // Whoever had it drafted is no more independent of it than whoever took it in.
      const starter = await tx.run.findUniqueOrThrow({ where: { id: runId } }).actor();
      const quotes = await tx.quote.findMany({ where: { distillateId, droppedAt: null } });
      const quoteIds = quotes.map((quote) => quote.id);
      await markHandled({ ...write, actor: toMember(starter) }, quoteIds);
    });
  },
});

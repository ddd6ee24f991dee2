import { z } from "zod";
import type { Event } from "@/lib/features/audit/events";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import type { Member } from "@/lib/features/projects/member";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import { pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import { found } from "@/lib/platform/refusal";
import { quotesHiddenFrom } from "./blindness";
import { describeEvent, type EventWording } from "./describe-event";

export interface Activity extends EventWording {
  sequence: number;
  at: string;
  who: string;
  role: string;
  hash: string;
  /** The version of a distillate that the event made. */
  change: { distillateId: string; version: number } | null;
}

const WITHHELD = { sentence: "Hidden from you until a recheck that you could take is done" };
const PURGED = { sentence: "The details of this event were purged" };

export async function readActivity(
  db: Transaction,
  member: Member,
  { scopeId, skip, take }: { scopeId?: string; skip?: number; take: number },
): Promise<Activity[]> {
  const rows = await db.auditEvent.findMany({
    where: { projectId: member.projectId, scopeId },
    include: { payload: true, actor: { select: { name: true } } },
    orderBy: { sequence: "desc" },
    skip,
    take,
  });
  const quoteIds = rows.flatMap(({ subjectId }) => subjectId ?? []);
  const hidden = await quotesHiddenFrom(db, member, { id: { in: quoteIds } });

  return rows.map(({ sequence, time, actor, actorId, role, hash, type, subjectId, payload }) => {
    const who = actor?.name ?? "Quotegate";
    const envelope = { sequence, at: time.toISOString(), who, role, hash, change: null };
    const isOpinion = type === "task.decided" || type === "task.commented";
    const isWithheld = isOpinion && hidden.has(subjectId ?? "") && actorId !== member.id;
    if (isWithheld) return { ...envelope, ...WITHHELD };
    if (!payload) return { ...envelope, ...PURGED };

    const event = { type, payload: JSON.parse(payload.body) as unknown } as Event;
    const activity = { ...envelope, ...describeEvent(event) };
    if (event.type !== "distillate.version-added") return activity;
    const { distillateId, version } = event.payload;
    return { ...activity, change: { distillateId, version } };
  });
}

export const listActivity = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber, scopeId: id.optional() }),
  async run({ db, actor, projectId }, { page, scopeId }) {
    if (scopeId) {
      const where = { id: scopeId, projectId };
      const scope =
        (await db.batch.findFirst({ where })) ?? (await db.chapter.findFirst({ where }));
      found(scope, "batch or chapter");
    }
    const rows = await readActivity(db, actor, { scopeId, ...pageWindow(page) });
    return toPage(rows, page, await db.auditEvent.count({ where: { projectId, scopeId } }));
  },
});

export const verifyAuditLog = projectUseCase({
  permission: "read",
  input: z.object({}),
  run: ({ db, projectId }) => verifyChain(db, projectId),
});

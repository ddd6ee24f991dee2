import { z } from "zod";
import type { Event } from "@/lib/features/audit/events";
import { EVENT_DETAILS, whoOf, type StoredEvent } from "@/lib/features/audit/read-events";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import type { Member } from "@/lib/features/projects/member";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import { activityFilter, eventsMatching } from "./activity-filter";
import { eventsHiddenFrom } from "./blindness";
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

/** `hidden` comes from `eventsHiddenFrom`. */
export function toActivity(stored: StoredEvent, hidden: Set<number>): Activity {
  const { sequence, time, role, hash, type, payload } = stored;
  const at = time.toISOString();
  const envelope = { sequence, at, who: whoOf(stored), role, hash, change: null };
  if (hidden.has(sequence)) return { ...envelope, ...WITHHELD };
  if (!payload) return { ...envelope, ...PURGED };

  const event = { type, payload: JSON.parse(payload.body) as unknown } as Event;
  const activity = { ...envelope, ...describeEvent(event) };
  if (event.type !== "distillate.version-added") return activity;
  const { distillateId, version } = event.payload;
  return { ...activity, change: { distillateId, version } };
}

export async function readActivity(
  db: Transaction,
  member: Member,
  { skip, take, ...where }: Prisma.AuditEventWhereInput & { skip?: number; take: number },
): Promise<Activity[]> {
  const events = await db.auditEvent.findMany({
    where: { ...where, projectId: member.projectId },
    include: EVENT_DETAILS,
    orderBy: { sequence: "desc" },
    skip,
    take,
  });
  const hidden = await eventsHiddenFrom(db, member, events);
  return events.map((event) => toActivity(event, hidden));
}

async function lengthOfLog(db: Transaction, id: string): Promise<number> {
  const select = { eventCount: true };
  return (await db.project.findUniqueOrThrow({ where: { id }, select })).eventCount;
}

export const listActivity = projectUseCase({
  permission: "read",
  input: activityFilter.extend({ page: pageNumber }),
  async run(context, { page, ...filter }) {
    const { db, actor, projectId } = context;
    const where = await eventsMatching(context, filter);
    const rows = await readActivity(db, actor, { ...where, ...pageWindow(page) });
    const isNarrowed = Object.values(filter).some((value) => value !== undefined);
    const total = isNarrowed
      ? await db.auditEvent.count({ where })
      : await lengthOfLog(db, projectId);
    return toPage(rows, page, total);
  },
});

export const verifyAuditLog = projectUseCase({
  permission: "read",
  input: z.object({}),
  run: ({ db, projectId }) => verifyChain(db, projectId),
});

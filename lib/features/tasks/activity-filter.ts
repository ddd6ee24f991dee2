// Filters read only an event's envelope. One that searched payloads would give hidden verdicts away.
import { z } from "zod";
import { id, type ProjectContext } from "@/lib/features/projects/use-case";
import type { Prisma } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { EVENT_TYPES } from "./describe-event";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Stands for the server where an actor's id would. */
export const BY_SERVER = "server";

/** An empty field of a form narrows nothing. */
function optional(
  schema: z.ZodType<string, string>,
): z.ZodType<string | undefined, string | undefined> {
  return z
    .string()
    .transform((value): string | undefined => value || undefined)
    .pipe(schema.optional())
    .optional();
}

const day = z.iso.date("Give a day as year, month and day, such as 2026-03-01.");

export const activityFilter = z.object({
  scopeId: optional(id),
  who: optional(id),
  /** What comes before the dot in an event's type. */
  topic: optional(id),
  /** Days in UTC, both included. */
  from: optional(day),
  to: optional(day),
});

export type ActivityFilter = z.output<typeof activityFilter>;

export async function eventsMatching(
  { db, projectId }: ProjectContext,
  { scopeId, who, topic, from, to }: ActivityFilter,
): Promise<Prisma.AuditEventWhereInput & { projectId: string }> {
  if (scopeId) {
    const where = { id: scopeId, projectId };
    const scope = (await db.batch.findFirst({ where })) ?? (await db.chapter.findFirst({ where }));
    found(scope, "batch or chapter");
  }
  return {
    projectId,
    scopeId,
    actorId: who === BY_SERVER ? null : who,
    type: topic && { in: EVENT_TYPES.filter((type) => type.startsWith(`${topic}.`)) },
    time: {
      gte: from && new Date(from),
      lt: to && new Date(Date.parse(to) + DAY_MS),
    },
  };
}

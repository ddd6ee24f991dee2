import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { capitalised } from "@/lib/text/capitalised";
import { BY_SERVER } from "./activity-filter";
import { EVENT_TYPES } from "./describe-event";

/** More would not help in a drop-down. Every batch and chapter also links to its own events. */
const MOST_CHOICES = 200;

const TOPIC_NAMES: Record<string, string> = {
  project: "The project and its rules",
  batch: "Batches",
  task: "Decisions and comments",
};

type Choice = [value: string, words: string];

export type ActivityChoices = Record<"scopeId" | "who" | "topic", Choice[]>;

/** What the audit log can be narrowed to. */
export const listActivityChoices = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, projectId }): Promise<ActivityChoices> {
    const newest = {
      where: { projectId },
      orderBy: { createdAt: "desc" },
      take: MOST_CHOICES,
    } as const;
    const batches = await db.batch.findMany({ ...newest, select: { id: true, name: true } });
    const chapters = await db.chapter.findMany({ ...newest, select: { id: true, title: true } });
    const actors = await db.actor.findMany({ ...newest, orderBy: { name: "asc" } });
    const topics = new Set(EVENT_TYPES.map((type) => type.slice(0, type.indexOf("."))));
    return {
      scopeId: [
        ...batches.map(({ id, name }): Choice => [id, `Batch: ${name}`]),
        ...chapters.map(({ id, title }): Choice => [id, `Chapter: ${title}`]),
      ],
      who: [...actors.map(({ id, name }): Choice => [id, name]), [BY_SERVER, "Quotegate itself"]],
      topic: [...topics].map((topic) => [topic, TOPIC_NAMES[topic] ?? `${capitalised(topic)}s`]),
    };
  },
});

// The flags that screening raised on a version, and the tasks that ask a person about them.
import { placeToShow } from "@/lib/checks/screening/place";
import type { ScreenedDocument } from "@/lib/checks/screening/read-and-screen";
import type { Write } from "@/lib/features/projects/write";
import { syncTasks, WITH_DECISIONS, type TaskPlan } from "@/lib/features/tasks/sync-tasks";
import type { Prisma, SourceFlag } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { standingOfVersion } from "./standing";

export type NewFlag = Pick<SourceFlag, "kind" | "message" | "excerpt" | "place">;

export function flagsToStore({ document, flags }: ScreenedDocument): NewFlag[] {
  return flags.map(({ span, ...flag }) => {
    const place = placeToShow(document.text, span);
    return { ...flag, place: place && JSON.stringify(place) };
  });
}

/** Only the admitted version and the candidates need answers. Call it whenever those change. */
export async function syncScreeningTasks(write: Write, sourceId: string): Promise<void> {
  const flags = await write.tx.sourceFlag.findMany({
    where: { version: { sourceId } },
    include: { task: WITH_DECISIONS, version: { include: { source: true } } },
  });
  const plans = flags.map(({ id, message, excerpt, task, version }): TaskPlan => {
    const standing = standingOfVersion(version, version.source.admittedVersionId);
    return {
      kind: "screening",
      place: { sourceId, sourceFlagId: id },
      cause: standing === "admitted" || standing === "candidate" ? "present" : "gone",
      fingerprint: fingerprintOf({ file: version.sha256, message, excerpt }),
      stored: task ?? undefined,
    };
  });
  await syncTasks(write, plans);
}

export interface FlagTally {
  total: number;
  /** Open, or disputed. */
  undecided: number;
  aimedAtModel: number;
}

/** Loads as much of a version's flags as `tallyFlags` needs. */
export const FLAG_STATES = {
  select: { id: true, task: { select: { state: true, verdict: true } } },
} as const;

export function tallyFlags(flags: Prisma.SourceFlagGetPayload<typeof FLAG_STATES>[]): FlagTally {
  const tasks = flags.flatMap(({ task }) => task ?? []);
  return {
    total: flags.length,
    undecided: tasks.filter(({ state }) => state === "open" || state === "disputed").length,
    aimedAtModel: tasks.filter(({ verdict }) => verdict === "aimedAtModel").length,
  };
}

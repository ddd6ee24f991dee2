import type { Member } from "@/lib/features/projects/member";
import type { TaskKind, Verdict } from "@/lib/platform/generated/enums";
import { obstacleFor } from "./access";
import { liveDecisions } from "./standing";
import type { Task } from "./task";
import { undoableBy } from "./undo";

/** Where a task stands for one person. Every task is in exactly one of the four. */
export type Standing = "done" | "skipped" | "colleague" | "open";

export interface QueueItem {
  taskId: string;
  kind: TaskKind;
  standing: Standing;
  /** Null while it is open, and while it is hidden for a recheck. */
  verdict: Verdict | null;
  /** Its quote could not be checked, which must not look like a failure. */
  isUncheckable?: boolean;
  /** Nobody was asked to answer it and nobody has, so no count includes it. */
  isUnreviewed?: boolean;
  title: string;
  caption: string;
}

export interface Queue {
  title: string;
  items: QueueItem[];
  /** Also counts the tasks that are not listed. */
  counts: Record<Standing, number>;
  /** Whether it is too long to be listed whole. */
  isCut?: boolean;
  /** Sentences about tasks that are not listed, under their kind's heading. */
  notes: Partial<Record<TaskKind, string>>;
  lastDecision: { id: string; taskId: string } | null;
}

export function standingFor(task: Task, member: Member): Standing {
  if (task.state === "done" || task.state === "retired") return "done";
  if (obstacleFor(task, member)) return "colleague";
  const isSkipped = liveDecisions(task.decisions).some(({ verdict, actorId, fingerprint }) => {
    return verdict === "skipped" && actorId === member.id && fingerprint === task.fingerprint;
  });
  return isSkipped && task.state === "open" ? "skipped" : "open";
}

export function countStandings(standings: Standing[], unlisted?: Queue["counts"]): Queue["counts"] {
  const counts = { done: 0, skipped: 0, colleague: 0, open: 0, ...unlisted };
  for (const standing of standings) counts[standing] += 1;
  return counts;
}

export function lastDecisionOf(tasks: Task[], member: Member): Queue["lastDecision"] {
  const [last] = tasks
    .flatMap((task) => undoableBy(task, member.id) ?? [])
    .sort((first, second) => second.sequence - first.sequence);
  return last ? { id: last.id, taskId: last.taskId } : null;
}

import { agreedAnswer, IN_ORDER, standingAnswers } from "@/lib/features/tasks/standing";
import type { VerdictStatus } from "@/lib/formats/review/statuses";
import type { Decision, Prisma } from "@/lib/platform/generated/client";
import { detailOf } from "../outcomes";
import { statusOf } from "./statuses";

/** Loads a claim with all that was decided about it, and by whom. */
export const WITH_HISTORY = {
  tasks: {
    include: { decisions: { ...IN_ORDER, include: { actor: { select: { name: true } } } } },
  },
} satisfies Prisma.ClaimInclude;

export type ClaimWithHistory = Prisma.ClaimGetPayload<{ include: typeof WITH_HISTORY }>;

export interface ExpertVerdict {
  status: VerdictStatus;
  reason: string;
  suggestion: string;
  by: string;
  at: string;
}

/** Where several people gave the same status, the last one's reason and suggestion count. */
export function latestAgreed<Answer extends Decision>(
  decisions: Answer[],
  fingerprint: string,
): Answer | undefined {
  if (!agreedAnswer(decisions, fingerprint)) return undefined;
  const answers = standingAnswers(decisions, fingerprint);
  return answers.sort((one, other) => one.sequence - other.sequence).at(-1);
}

export function verdictOn({ tasks }: Pick<ClaimWithHistory, "tasks">): ExpertVerdict | null {
  const task = tasks.find(({ kind, state }) => kind === "judgement" && state === "done");
  const decision = task && latestAgreed(task.decisions, task.fingerprint);
  const status = statusOf(decision?.verdict);
  if (!decision || !status) return null;
  const { suggestion = "", expert } = detailOf(decision);
  const { name } = decision.actor;
  return {
    status,
    reason: decision.note,
    suggestion,
    by: expert === undefined || expert === name ? name : `${expert}, imported by ${name}`,
    at: decision.createdAt.toISOString(),
  };
}

// Which decisions still stand. Nothing here is stored: it all follows from fingerprints.
import type { TaskCause, TaskState, Verdict } from "@/lib/platform/generated/enums";
import { VERDICTS } from "./verdicts";

export interface DecisionFacts {
  id: string;
  actorId: string;
  verdict: Verdict;
  fingerprint: string;
  isRuling: boolean;
  undoesId: string | null;
}

/** Loads a task's decisions in the order that every function here expects. */
export const IN_ORDER = { orderBy: { sequence: "asc" } } as const;

export function liveDecisions<Decision extends DecisionFacts>(
  decisions: readonly Decision[],
): Decision[] {
  const undone = new Set(decisions.map(({ undoesId }) => undoesId));
  return decisions.filter(({ id, verdict }) => verdict !== "undone" && !undone.has(id));
}

/** Each person's last answer about the subject as it is now, or the ruling that settled them. */
export function standingAnswers<Decision extends DecisionFacts>(
  decisions: readonly Decision[],
  fingerprint: string,
): Decision[] {
  const answers = liveDecisions(decisions).filter((decision) => {
    return VERDICTS[decision.verdict].effect === "answer" && decision.fingerprint === fingerprint;
  });
  const ruling = answers.findLast(({ isRuling }) => isRuling);
  if (ruling) return [ruling];
  return [...new Map(answers.map((answer) => [answer.actorId, answer])).values()];
}

/** The answer that everyone who answered agrees on. */
export function agreedAnswer<Decision extends DecisionFacts>(
  decisions: readonly Decision[],
  fingerprint: string,
): Decision | undefined {
  const [first, ...others] = standingAnswers(decisions, fingerprint);
  return others.every(({ verdict }) => verdict === first?.verdict) ? first : undefined;
}

export function settle(
  { cause, fingerprint }: { cause: TaskCause; fingerprint: string },
  decisions: readonly DecisionFacts[],
): { state: TaskState; verdict: Verdict | null } {
  if (cause === "gone") return { state: "retired", verdict: null };

  const answer = agreedAnswer(decisions, fingerprint);
  if (cause === "mended") {
    const act = liveDecisions(decisions).findLast(({ verdict }) => {
      return VERDICTS[verdict].effect === "act";
    });
    const verdict = (act ?? answer)?.verdict ?? null;
    return { state: verdict ? "done" : "retired", verdict };
  }

  if (answer) return { state: "done", verdict: answer.verdict };
  const isDisputed = standingAnswers(decisions, fingerprint).length > 0;
  if (isDisputed) return { state: "disputed", verdict: null };
  return { state: cause === "offered" ? "retired" : "open", verdict: null };
}

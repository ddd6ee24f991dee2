// What people's decisions have made of a claim.
import { agreedAnswer, liveDecisions, standingAnswers } from "@/lib/features/tasks/standing";
import type { StoredTask } from "@/lib/features/tasks/sync-tasks";
import type { Claim, Decision } from "@/lib/platform/generated/client";
import type { Span } from "@/lib/text/span";
import { isSameWording, type Change } from "./claim";
import type { Checks, TaxonomyType } from "./taxonomy";

/** A passage that a person had before them. It keeps its words, so that exports need no reading. */
export interface Excerpt {
  source: string;
  readingId: string;
  span: Span;
  text: string;
}

/** What a decision on a claim records beside its note. */
export interface ClaimDetail {
  /** The claim as drafted, so that a citation or a change does not outlive the words it was for. */
  claim?: string;
  /** When a support flag is dismissed: a fingerprint of the evidence that was thought enough. */
  evidence?: string;
  type?: TaxonomyType;
  checks?: Checks;
  excerpt?: Excerpt;
  /** The source that a person added as a citation. */
  cited?: string;
  /** Decided together with other claims, after a preview. */
  isInBulk?: true;
  change?: Change;
  suggestion?: string;
  /** Whose verdict it is, when someone else imported it. */
  expert?: string;
}

export function detailOf(decision: { detail: string }): ClaimDetail {
  return JSON.parse(decision.detail) as ClaimDetail;
}

export function isAboutWords(decision: { detail: string }, claim: Pick<Claim, "text">): boolean {
  const words = detailOf(decision).claim;
  return words !== undefined && isSameWording(words, claim.text);
}

/**
 * The answers about these very words, oldest first. One that is disputed, was overruled or gave way
 * to its author's later answer is left out.
 */
export function upheldAnswers<Answer extends Decision>(
  claim: Pick<Claim, "text">,
  tasks: { decisions: Answer[] }[],
): Answer[] {
  const upheldIn = ({ decisions }: { decisions: Answer[] }): Answer[] => {
    const judged = new Set(liveDecisions(decisions).map(({ fingerprint }) => fingerprint));
    return [...judged]
      .filter((fingerprint) => agreedAnswer(decisions, fingerprint))
      .flatMap((fingerprint) => standingAnswers(decisions, fingerprint));
  };
  return tasks
    .flatMap(upheldIn)
    .filter((answer) => isAboutWords(answer, claim))
    .sort((one, other) => one.sequence - other.sequence);
}

export function addedCitations(claim: Pick<Claim, "text">, tasks: StoredTask[]): string[] {
  const added = upheldAnswers(claim, tasks).flatMap((answer) => detailOf(answer).cited ?? []);
  return [...new Set(added)];
}

export interface LastChange {
  decision: Decision;
  change: Change;
  /** The drafter has rewritten its passage another way, so it can no longer be applied. */
  hasLapsed: boolean;
}

export function lastChange(claim: Claim, tasks: StoredTask[]): LastChange | null {
  const decision = upheldAnswers(claim, tasks).findLast((answer) => detailOf(answer).change);
  const change = decision && detailOf(decision).change;
  if (!change) return null;
  const { wording, edit } = change;
  // A rejected passage that has gone from the text is just what was asked for.
  if (wording === null || !edit) return { decision, change, hasLapsed: false };
  const isInPlace = [edit.before, edit.after].some((words) => isSameWording(words, claim.passage));
  return { decision, change, hasLapsed: !isInPlace };
}

/** The type, reason and checks that a flag was last given. */
export function lastLabel<Answer extends Decision>(task: {
  fingerprint: string;
  decisions: Answer[];
}): Answer | undefined {
  return liveDecisions(task.decisions).findLast((decision) => {
    return decision.fingerprint === task.fingerprint && detailOf(decision).type;
  });
}

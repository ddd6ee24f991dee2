import {
  agreedAnswer,
  liveDecisions,
  standingAnswers,
  type DecisionFacts,
} from "@/lib/features/tasks/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Chapter, Claim } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { foldText } from "@/lib/text/fold";
import type { Span } from "@/lib/text/span";
import type { TaxonomyType } from "./taxonomy";

export const CLAIM_KINDS = ["gap", "flag"] as const;

/** A passage that a person had before them. It keeps its words, so that exports need no reading. */
export interface Excerpt {
  source: string;
  readingId: string;
  span: Span;
  text: string;
}

/** What a decision on a claim records beside its note. */
export interface ClaimDetail {
  type?: TaxonomyType;
  excerpt?: Excerpt;
  /** The source that a person added as a citation. */
  cited?: string;
  /** The claim as it stood, so that a citation does not outlive the words that it was for. */
  claim?: string;
}

interface WithDetail extends DecisionFacts {
  detail: string;
}

export function detailOf(decision: { detail: string }): ClaimDetail {
  return JSON.parse(decision.detail) as ClaimDetail;
}

export function citedIn(claim: Pick<Claim, "sourceIds">): string[] {
  return JSON.parse(claim.sourceIds) as string[];
}

function missingIn(claim: Pick<Claim, "missingSourceIds">): string[] {
  return JSON.parse(claim.missingSourceIds) as string[];
}

/** Folded, as the claim's fingerprint is, so that a change of typography takes nothing back. */
export function isAboutWords(decision: { detail: string }, claim: Pick<Claim, "text">): boolean {
  const words = detailOf(decision).claim;
  return words !== undefined && foldText(words) === foldText(claim.text);
}

/** Not one that is disputed, was overruled, or gave way to its author's later answer. */
function upheldAnswers(decisions: WithDetail[]): WithDetail[] {
  const judged = new Set(liveDecisions(decisions).map(({ fingerprint }) => fingerprint));
  return [...judged]
    .filter((fingerprint) => agreedAnswer(decisions, fingerprint))
    .flatMap((fingerprint) => standingAnswers(decisions, fingerprint));
}

/** The sources that people have added for these very words. */
export function addedCitations(
  claim: Pick<Claim, "text">,
  tasks: { decisions: WithDetail[] }[],
): string[] {
  const added = tasks
    .flatMap(({ decisions }) => upheldAnswers(decisions))
    .filter((answer) => isAboutWords(answer, claim))
    .flatMap((answer) => detailOf(answer).cited ?? []);
  return [...new Set(added)];
}

export async function findChapter(
  db: Transaction,
  projectId: string,
  id: string,
): Promise<Chapter> {
  return found(await db.chapter.findFirst({ where: { id, projectId } }), "chapter");
}

/** What the citation check says of a claim, in words. */
export function describeCitation(
  claim: Pick<Claim, "sourceIds" | "missingSourceIds">,
  hasAdmittedSources = true,
): string {
  const [cited, missing] = [citedIn(claim), missingIn(claim)];
  if (cited.length === 0) return "cites no source";
  if (!hasAdmittedSources) return `cites ${cited.join(" and ")}, not checked`;
  if (missing.length === 0) return `cites ${cited.join(" and ")}, admitted`;
  return `${missing.join(" and ")} ${missing.length === 1 ? "is" : "are"} not admitted`;
}

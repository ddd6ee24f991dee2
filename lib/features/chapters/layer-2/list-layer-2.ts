import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import type { Verdict } from "@/lib/platform/generated/enums";
import { pageNumber, pageWindow, toPage } from "@/lib/platform/paging";
import { citationsOf, wordingOf } from "../claim";
import { storedEvidence } from "../evidence";
import { FLAG_KINDS, isFlagKind } from "../flag-kinds";
import { detailOf, lastLabel, type Excerpt } from "../outcomes";
import type { Checks, TaxonomyType } from "../taxonomy";
import { verdictOn, WITH_HISTORY, type ClaimWithHistory, type ExpertVerdict } from "./verdict";

/** The type and reason that a person gave a claim's flag. */
export interface FlagLabel {
  type: TaxonomyType;
  reason: string;
  checks: Checks;
  excerpt: Excerpt | null;
  by: string;
  at: string;
}

export interface FlaggedClaim {
  claimId: string;
  chapter: { id: string; title: string };
  label: string;
  text: string;
  section: string;
  cites: string[];
  flag: FlagLabel | null;
  /** How each of its flags ended. Null for one that is open. */
  outcomes: (Verdict | null)[];
  excerpt: Pick<Excerpt, "source" | "text"> | null;
  /** The expert's task, if it is in Layer 2. */
  taskId: string | null;
  isReturned: boolean;
  verdict: ExpertVerdict | null;
}

/** A hand-off's comes before any other. */
export function flagLabelOf(tasks: ClaimWithHistory["tasks"]): FlagLabel | null {
  const flags = tasks.filter(({ kind, state }) => isFlagKind(kind) && state !== "retired");
  const handed = flags.filter(({ verdict }) => verdict === "handed");
  const [decision] = [...handed, ...flags].flatMap((task) => lastLabel(task) ?? []);
  const { type, checks = {}, excerpt = null } = decision ? detailOf(decision) : {};
  if (!decision || !type) return null;
  const at = decision.createdAt.toISOString();
  return { type, checks, excerpt, reason: decision.note, by: decision.actor.name, at };
}

const STANDING = { state: { not: "retired" } } as const;

export const CLAIM_SETS = {
  layer2: { tasks: { some: { ...STANDING, kind: "judgement" } } },
  flagged: { tasks: { some: { ...STANDING, kind: { in: [...FLAG_KINDS, "judgement"] } } } },
} satisfies Record<string, Prisma.ClaimWhereInput>;

const IN_READING_ORDER: Prisma.ClaimOrderByWithRelationInput[] = [
  { chapter: { createdAt: "desc" } },
  { position: "asc" },
  { id: "asc" },
];

export async function flaggedClaims(
  db: Transaction,
  where: Prisma.ClaimWhereInput,
): Promise<FlaggedClaim[]> {
  const claims = await db.claim.findMany({
    where,
    include: { ...WITH_HISTORY, chapter: { select: { id: true, title: true } } },
    orderBy: IN_READING_ORDER,
  });
  return claims.map((claim): FlaggedClaim => {
    const tasks = claim.tasks.filter(({ state }) => state !== "retired");
    const judgement = tasks.find(({ kind }) => kind === "judgement");
    const flag = flagLabelOf(tasks);
    const [best] = storedEvidence(claim)?.passages ?? [];
    const excerpt = flag?.excerpt ?? (best && { source: best.source.label, text: best.text });
    return {
      claimId: claim.id,
      chapter: claim.chapter,
      label: claim.label,
      text: wordingOf(claim),
      section: claim.section,
      cites: citationsOf(claim),
      flag,
      outcomes: tasks.filter(({ kind }) => isFlagKind(kind)).map(({ verdict }) => verdict),
      excerpt: excerpt ? { source: excerpt.source, text: excerpt.text } : null,
      taskId: judgement?.id ?? null,
      isReturned: judgement?.verdict === "returned",
      verdict: verdictOn(claim),
    };
  });
}

/** The claims in Layer 2, in the chapters that are not yet signed off. */
export const listLayer2 = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber }),
  async run({ db, projectId }, { page }) {
    // By the tasks, since few of a project's claims have one.
    const where = {
      projectId,
      kind: "judgement",
      state: { in: ["open", "disputed", "done"] },
      chapter: { stage: { not: "signedOff" } },
    } satisfies Prisma.TaskWhereInput;
    const tasks = await db.task.findMany({
      where,
      select: { claimId: true },
      // Reading order, by the task's own columns where it has them, since each path costs a join.
      orderBy: [
        { chapter: { createdAt: "desc" } },
        { claim: { position: "asc" } },
        { claimId: "asc" },
      ],
      ...pageWindow(page),
    });
    const rows = await flaggedClaims(db, {
      id: { in: tasks.flatMap(({ claimId }) => claimId ?? []) },
    });
    return toPage(rows, page, await db.task.count({ where }));
  },
});

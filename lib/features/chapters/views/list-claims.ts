import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { hasAdmittedSources } from "@/lib/features/sources/admitted-sources";
import { WITH_DECISIONS } from "@/lib/features/tasks/sync-tasks";
import type { Prisma } from "@/lib/platform/generated/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { findChapter } from "../chapter";
import { FLAG_KINDS } from "../flag-kinds";
import { CLAIM_FILTERS, type ClaimFilter } from "./claim-filters";
import { CLAIM_SETS } from "../layer-2/list-layer-2";
import { toClaimRow, type ClaimRow } from "./claim-row";

export function inCategory(key: string): Prisma.ClaimWhereInput {
  return { categories: { contains: JSON.stringify(key) } };
}

function withOpen(...kinds: TaskKind[]): Prisma.ClaimWhereInput {
  return { tasks: { some: { kind: { in: kinds }, state: { in: ["open", "disputed"] } } } };
}

const FILTERS: Record<ClaimFilter, Prisma.ClaimWhereInput> = {
  all: {},
  open: withOpen(...FLAG_KINDS),
  gap: withOpen("gap"),
  support: withOpen("support"),
  flag: withOpen("flag"),
  layer2: CLAIM_SETS.layer2,
  changed: { change: { not: null } },
  unplaced: { placement: null },
  untied: { objective: null },
  dropped: { droppedAt: { not: null }, isDroppedByPerson: true },
};

const ORDERS = {
  text: [{ position: "asc" }, { label: "asc" }],
  support: [{ support: { sort: "asc", nulls: "first" } }, { position: "asc" }],
} satisfies Record<string, Prisma.ClaimOrderByWithRelationInput[]>;

/** These come from an address, so anything unreadable means no filter. */
const claimQuery = z.object({
  show: z
    .string()
    .optional()
    .pipe(z.enum(Object.keys(CLAIM_FILTERS) as ClaimFilter[]))
    .catch("all"),
  category: z.string().max(100).default("").catch(""),
  words: z.string().trim().max(200).default("").catch(""),
  order: z
    .string()
    .optional()
    .pipe(z.enum(["text", "support"]))
    .catch("text"),
});

export type ClaimQuery = z.output<typeof claimQuery>;

export const listClaims = projectUseCase({
  permission: "read",
  input: claimQuery.extend({ chapterId: id, page: pageNumber }),
  async run(
    { db, projectId },
    { chapterId, page, ...query },
  ): Promise<Page<ClaimRow> & { query: ClaimQuery }> {
    await findChapter(db, projectId, chapterId);
    const { show, category, words, order } = query;
    const holds = { contains: words };
    const where: Prisma.ClaimWhereInput = {
      chapterId,
      droppedAt: null,
      ...FILTERS[show],
      ...(category !== "" && inCategory(category)),
      ...(words !== "" && {
        OR: [
          { text: holds },
          { change: holds },
          { label: words },
          { sourceIds: holds },
          { addedSourceIds: holds },
        ],
      }),
    };
    const claims = await db.claim.findMany({
      where,
      include: { tasks: WITH_DECISIONS },
      orderBy: ORDERS[order],
      ...pageWindow(page),
    });
    const isChecked = await hasAdmittedSources(db, projectId);
    const rows = claims.map((claim) => toClaimRow(claim, { isChecked }));
    return { ...toPage(rows, page, await db.claim.count({ where })), query };
  },
});

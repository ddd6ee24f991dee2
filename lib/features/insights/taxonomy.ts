import { detailOf } from "@/lib/features/chapters/outcomes";
import { TAXONOMY, TAXONOMY_TYPES } from "@/lib/features/chapters/taxonomy";
import type { Transaction } from "@/lib/platform/database/client";
import { among, query } from "@/lib/platform/database/direct";
import { Prisma, type Decision } from "@/lib/platform/generated/client";
import { groupedBy, type Figures, type Limited } from "./figures";
import type { Recent } from "./recent-work";

const PERIODS = 12;

export interface TaxonomyFigures extends Figures, Limited {
  period: keyof typeof CALENDAR;
}

/** In UTC, so that colleagues in different places see the same figures. Weeks start on Monday. */
const CALENDAR = {
  week: {
    start(date: Date, back = 0): number {
      const day = date.getUTCDate() - ((date.getUTCDay() + 6) % 7) - back * 7;
      return Date.UTC(date.getUTCFullYear(), date.getUTCMonth(), day);
    },
    name: new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" }),
  },
  month: {
    start: (date: Date, back = 0) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - back),
    name: new Intl.DateTimeFormat("en-GB", { month: "short", year: "numeric", timeZone: "UTC" }),
  },
};

/** Each claim counts once, under the first type that anyone gave it. */
export async function taxonomyFigures(db: Transaction, chapters: Recent): Promise<TaxonomyFigures> {
  const decisions = await query<Pick<Decision, "detail" | "createdAt"> & { claimId: string }>(
    db,
    Prisma.sql`
      SELECT d."detail", d."createdAt", t."claimId" FROM "Task" t JOIN "Decision" d ON d."taskId" = t."id"
      WHERE t."chapterId" ${among(chapters.ids)} AND t."claimId" IS NOT NULL
        AND d."detail" LIKE '%"type":%'
      ORDER BY d."sequence" DESC`,
  );
  // They come latest first, so the one that a claim is left with is its first.
  const firsts = [...new Map(decisions.map((each) => [each.claimId, each])).values()];
  const now = new Date();
  const firstWeek = CALENDAR.week.start(now, PERIODS - 1);
  const period = firsts.some(({ createdAt }) => createdAt.getTime() < firstWeek) ? "month" : "week";
  const calendar = CALENDAR[period];
  const labelled = groupedBy(firsts, (first) => {
    return `${calendar.start(first.createdAt)} ${detailOf(first).type ?? ""}`;
  });

  const rows = Array.from({ length: PERIODS }, (_, at) => {
    const start = calendar.start(now, PERIODS - 1 - at);
    const counts = TAXONOMY_TYPES.map((type) => labelled.get(`${start} ${type}`)?.length ?? 0);
    return { label: calendar.name.format(start), counts };
  });
  const series = TAXONOMY_TYPES.map((type) => TAXONOMY[type].name);
  return { series, rows, period, isCut: chapters.isCut };
}

// Fifty reviewers at work, by themselves and while a large upload is taken in.
import { setTimeout as sleep } from "node:timers/promises";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import { itemAt } from "@/lib/text/item-at";
import type { Figure } from "../figures";
import { DECIDING_FLAGS, RECHECKING, REPAIRING, type Desk } from "./desks";
import { filesOf, markdownSource, pagedSource, Prose, type Files } from "./inputs";
import { timeFigure } from "./percentile";
import { Reviewer, type Shift } from "./reviewer";
import { withSite, type Site } from "./site";
import { Visitor } from "./visitor";

const SEATS: [Desk, people: number][] = [
  [RECHECKING, 40],
  [REPAIRING, 5],
  [DECIDING_FLAGS, 5],
];

/** They sit down one after another, and this spreads their decisions evenly over each second. */
const ARRIVAL_GAP_MS = 220;
const CALM_MS = 30_000;
/** As often as the report's page asks. */
const REPORT_PAUSE_MS = 500;

async function seatReviewers(site: Site, shift: Shift): Promise<[Reviewer[], Visitor[]]> {
  const [reviewers, visitors]: [Reviewer[], Visitor[]] = [[], []];
  for (const [desk, people] of SEATS) {
    const where = { kind: desk.kind, state: "open" } as const;
    const scopes = await site.db.task.groupBy({ by: ["batchId", "chapterId"], where });
    const scopeIds = scopes.flatMap(({ batchId, chapterId }) => batchId ?? chapterId ?? []);
    for (let seat = 0; seat < people; seat++) {
      const visitor = await Visitor.signIn(site, itemAt(site.team.reviewers, visitors.length));
      const own = scopeIds.filter((_, at) => at % people === seat);
      visitors.push(visitor);
      reviewers.push(new Reviewer(visitor, desk, own, shift));
    }
  }
  return [reviewers, visitors];
}

async function soundness(
  { db, team }: Site,
  { decisions, errors }: Shift,
  requests: number,
): Promise<Figure[]> {
  const requestIds = decisions.map(({ requestId }) => requestId);
  const stored = await db.decision.count({
    where: { requestId: { in: requestIds }, task: { state: "done" } },
  });
  const chain = await verifyChain(db, team.projectId);
  if (!chain.isIntact) throw new Error(`The audit log is broken at event ${chain.brokenAt}.`);
  const firstError = errors.length > 0 ? `; first ${String(errors[0])}` : "";
  return [
    {
      name: "errors",
      value: errors.length,
      target: { atMost: 0 },
      detail: `of ${requests} requests${firstError}`,
    },
    {
      name: "decisions lost",
      value: decisions.length - stored,
      target: { atMost: 0 },
      detail: `of ${decisions.length} acknowledged; all ${chain.events} events verify`,
    },
  ];
}

/** Times the decisions that fall due while `meanwhile` runs, which starts once everyone is at work. */
async function duringShift(
  site: Site,
  targetMs: number,
  meanwhile: () => Promise<unknown>,
): Promise<Figure[]> {
  const shift: Shift = { isOver: false, decisions: [], errors: [] };
  const [reviewers, visitors] = await seatReviewers(site, shift);
  const startAt = performance.now();
  const working = reviewers.map((reviewer, at) => reviewer.work(startAt + at * ARRIVAL_GAP_MS));
  await sleep(reviewers.length * ARRIVAL_GAP_MS + 1000);

  const from = performance.now();
  try {
    await meanwhile();
  } finally {
    shift.isOver = true;
  }
  const seconds = (performance.now() - from) / 1000;
  await Promise.all(working);
  const timed = shift.decisions.filter(({ dueAt }) => dueAt >= from);
  const what = `a decision, with ${reviewers.length} reviewers for ${seconds.toFixed(0)} s`;
  const requests = visitors.reduce((sum, visitor) => sum + visitor.requests, 0);
  return [
    timeFigure(
      what,
      timed.map(({ milliseconds }) => milliseconds),
      targetMs,
    ),
    ...(await soundness(site, shift, requests)),
    site.memory(),
  ];
}

export function measureReviewers(): Promise<Figure[]> {
  return withSite("usual", (site) => duringShift(site, 200, () => sleep(CALM_MS)));
}

/** A PDF of 250 pages with 400 quotes, and 192 Markdown sources with 50 each. */
async function largeUpload(): Promise<Files> {
  const prose = new Prose(3);
  const pdf = await pagedSource(prose, "REPORT", {
    format: "pdf",
    pages: 250,
    quotes: 400,
    faults: 8,
  });
  const others = Array.from({ length: 192 }, (_, at) => {
    return markdownSource(prose, `NEW-${at}`, { quotes: 50, faults: 1 });
  });
  return filesOf([pdf, ...others]);
}

export async function measureIntake(): Promise<Figure[]> {
  const files = await largeUpload();
  return withSite("usual", async (site) => {
    const coordinator = await Visitor.signIn(site, site.team.coordinator);
    const before = await site.db.quote.count();
    const figures = await duringShift(site, 400, async () => {
      await coordinator.awaitBatch(await coordinator.upload(files), REPORT_PAUSE_MS);
    });
    const checked = (await site.db.quote.count({ where: { status: { not: "waiting" } } })) - before;
    const detail = "with a PDF of 250 pages, in the time above";
    return [
      ...figures,
      { name: "quotes taken in", value: checked, target: { atLeast: 10_000 }, detail },
    ];
  });
}

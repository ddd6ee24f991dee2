// How long each page takes to answer, asked for by one person at a time.
import { pathsOf, withQuery } from "@/lib/features/projects/paths";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { itemAt } from "@/lib/text/item-at";
import type { Figure } from "../figures";
import { timeFigure } from "./percentile";
import type { Size } from "./seed/seeded";
import { withSite, type Site } from "./site";
import { Visitor } from "./visitor";

const TARGETS_MS: Record<Size, number> = { usual: 150, tenfold: 300 };

/** The first requests load the page's code, and are not timed. */
const UNTIMED = 4;
/** Enough that one pause of the machine does not decide the 95th percentile. */
const TIMED = 60;

/** For each page, the addresses that are asked for in turn. A page about one thing has many. */
async function addressesOf({ db, team }: Site): Promise<Record<string, string[]>> {
  const paths = pathsOf(team.projectId);
  const take = UNTIMED + TIMED;
  const open = (kind: TaskKind): ReturnType<typeof db.task.findMany<object>> => {
    return db.task.findMany({
      where: { kind, state: "open" },
      distinct: ["batchId", "chapterId"],
      take,
    });
  };
  const batchIds = [...(await open("recheck")), ...(await open("repair"))]
    .flatMap(({ batchId }) => batchId ?? [])
    .sort();
  const flags = (await open("support")).flatMap(({ chapterId, claimId }) => {
    return chapterId && claimId ? { chapterId, claimId } : [];
  });
  const chapterIds = flags.map(({ chapterId }) => chapterId);
  const judgedIds = (await open("judgement")).flatMap(({ chapterId }) => chapterId ?? []);
  const approvals = await db.approval.findMany({ take, select: { batchId: true } });
  const distillates = await db.distillate.findMany({ take });
  const uploads = await db.upload.findMany({ take });
  const paged = (address: string): string[] =>
    [1, 2, 3].map((page) => withQuery(address, { page }));

  return {
    "my queue": [paths.queue],
    inbox: [paths.inbox],
    batches: paged(paths.batches),
    "an open batch’s gate": batchIds.map((id) => paths.batch(id)),
    "an approved batch": approvals.map(({ batchId }) => paths.batch(batchId)),
    "a batch’s workbench": batchIds.map((id) => paths.batchReview(id)),
    "a distillate": distillates.map(({ id }) => paths.distillate(id)),
    sources: [...paged(paths.sources), withQuery(paths.sources, { search: "7x3" })],
    "a source": distillates.map(({ sourceId }) => paths.source(sourceId)),
    chapters: paged(paths.chapters),
    "a chapter’s gates and claims": chapterIds.map((id) => paths.chapter(id)),
    "a chapter’s workbench": chapterIds.map((id) => paths.chapterReview(id)),
    "a chapter’s text": chapterIds.map((id) => paths.chapterText(id)),
    "suggested citations": chapterIds.map((id) => paths.suggestedCitations(id)),
    "a claim": flags.map(({ chapterId, claimId }) => paths.claim(chapterId, claimId)),
    "Layer 2": paged(paths.layer2),
    "the expert’s desk": judgedIds.map((id) => paths.expertDesk(id)),
    uploads: paged(paths.upload),
    "an upload’s report": uploads.map(({ id }) => paths.uploadReport(id)),
    research: [paths.research],
    "the audit log": [
      ...paged(paths.audit),
      withQuery(paths.audit, { who: team.expert.memberId }),
      withQuery(paths.audit, { topic: "batch" }),
    ],
    members: [paths.members],
    insights: [paths.insights],
  };
}

export function measurePages(size: Size): Promise<Figure[]> {
  return withSite(size, async (site) => {
    const { coordinator, reviewers } = site.team;
    // They see different things: much is hidden from a reviewer, and more is offered to a coordinator.
    const visitors = [
      await Visitor.signIn(site, coordinator),
      await Visitor.signIn(site, itemAt(reviewers, 0)),
    ];
    const figures: Figure[] = [];
    for (const [name, addresses] of Object.entries(await addressesOf(site))) {
      const times: number[] = [];
      for (let turn = 0; turn < UNTIMED + TIMED; turn++) {
        const askedAt = performance.now();
        await itemAt(visitors, turn % visitors.length).open(
          itemAt(addresses, turn % addresses.length),
        );
        if (turn >= UNTIMED) times.push(performance.now() - askedAt);
      }
      figures.push(timeFigure(name, times, TARGETS_MS[size]));
    }
    return [...figures, site.memory()];
  });
}

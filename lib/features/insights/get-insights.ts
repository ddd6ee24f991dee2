import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { hiddenFrom } from "@/lib/features/tasks/blindness";
import { agreementFigures, type AgreementFigures } from "./agreement";
import { failureFigures, type FailureFigures } from "./failures";
import type { Figures } from "./figures";
import { openWorkFigures } from "./open-work";
import { recentWork } from "./recent-work";
import { taxonomyFigures, type TaxonomyFigures } from "./taxonomy";

export interface Insights {
  failures: FailureFigures;
  taxonomy: TaxonomyFigures;
  openWork: Figures;
  agreement: AgreementFigures;
  /** Left out of the figures, because this reader could recheck them. */
  hiddenQuotes: number;
}

/** SQLite's driver is synchronous, so awaiting it gives no other request a turn. */
async function inItsTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  await letOthersRun();
  return work();
}

export const getInsights = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, actor, projectId }): Promise<Insights> {
    const recent = await recentWork(db, projectId);
    const rechecks = {
      batchId: { in: recent.batches.ids },
      kind: "recheck",
      state: "open",
    } as const;
    return {
      failures: await inItsTurn(() => failureFigures(db, actor, recent.batches)),
      taxonomy: await inItsTurn(() => taxonomyFigures(db, recent.chapters)),
      openWork: await inItsTurn(() => openWorkFigures(db, actor)),
      agreement: await inItsTurn(() => agreementFigures(db, actor, recent)),
      // A quote has an open recheck in one batch at most.
      hiddenQuotes: await db.task.count({ where: { ...rechecks, quote: hiddenFrom(actor) } }),
    };
  },
});

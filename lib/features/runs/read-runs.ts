import { z } from "zod";
import { describeModel, type ModelDescription } from "@/lib/features/models/current-model";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { mayControl } from "./control-run";
import { isTrailHidden } from "./hidden-trail";
import { findRun, RUN_DETAILS, toRunRow, type RunRow } from "./run";
import { trailTotals, type TrailTotals } from "./trail";

export interface RunView extends RunRow {
  trail: TrailTotals;
  isTrailHidden: boolean;
  mayControl: boolean;
  /** The model that resuming it would call. */
  model: ModelDescription | null;
}

/** Where text would go, for a page to say before anyone starts a run. */
export const getModel = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db }): Promise<{ model: ModelDescription | null }> {
    return { model: await describeModel(db) };
  },
});

export const getRun = projectUseCase({
  permission: "read",
  input: z.object({ runId: id }),
  async run({ db, projectId, actor }, { runId }): Promise<RunView> {
    const run = await findRun(db, projectId, runId);
    return {
      ...toRunRow(run),
      trail: await trailTotals(db, runId),
      isTrailHidden: await isTrailHidden(db, actor, run),
      mayControl: mayControl(actor, run),
      model: run.modelName === null ? null : await describeModel(db),
    };
  },
});

export const listRuns = projectUseCase({
  permission: "read",
  input: z.object({
    subjectId: id.optional(),
    page: pageNumber,
    belowNumber: z.int32().optional(),
  }),
  async run({ db, projectId }, { subjectId, page, belowNumber }): Promise<Page<RunRow>> {
    const where = { projectId, subjectId, number: { lt: belowNumber } };
    const runs = await db.run.findMany({
      where,
      orderBy: { number: "desc" },
      ...RUN_DETAILS,
      ...pageWindow(page),
    });
    return toPage(runs.map(toRunRow), page, await db.run.count({ where }));
  },
});

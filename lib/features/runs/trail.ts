import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { ModelCall } from "@/lib/models/trail";
import type { Transaction } from "@/lib/platform/database/client";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { Refusal } from "@/lib/platform/refusal";
import { isTrailHidden } from "./hidden-trail";
import { findRun } from "./run";

const IN_ORDER = [{ startedAt: "asc" as const }, { id: "asc" as const }];

export interface TrailTotals {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

function toCall({ body }: { body: string }): ModelCall {
  return JSON.parse(body) as ModelCall;
}

export async function storeCall(db: Transaction, runId: string, call: ModelCall): Promise<void> {
  await db.runCall.create({
    data: {
      runId,
      body: JSON.stringify(call),
      inputTokens: call.reply?.inputTokens ?? 0,
      outputTokens: call.reply?.outputTokens ?? 0,
      startedAt: new Date(call.startedAt),
    },
    select: { id: true },
  });
}

export async function wholeTrail(db: Transaction, runId: string): Promise<ModelCall[]> {
  return (await db.runCall.findMany({ where: { runId }, orderBy: IN_ORDER })).map(toCall);
}

export async function trailTotals(db: Transaction, runId: string): Promise<TrailTotals> {
  const { _count: calls, _sum: sums } = await db.runCall.aggregate({
    where: { runId },
    _count: true,
    _sum: { inputTokens: true, outputTokens: true },
  });
  return { calls, inputTokens: sums.inputTokens ?? 0, outputTokens: sums.outputTokens ?? 0 };
}

export const getTrail = projectUseCase({
  permission: "read",
  input: z.object({ runId: id, page: pageNumber }),
  async run({ db, projectId, actor }, { runId, page }): Promise<Page<ModelCall>> {
    if (await isTrailHidden(db, actor, await findRun(db, projectId, runId))) {
      throw new Refusal("forbidden", "This is hidden until a recheck that you could take is done.");
    }
    const where = { runId };
    const calls = await db.runCall.findMany({ where, orderBy: IN_ORDER, ...pageWindow(page) });
    return toPage(calls.map(toCall), page, await db.runCall.count({ where }));
  },
});

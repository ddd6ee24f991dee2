// The job behind a purge. Its readings go last, so an attempt that is cut short can begin again.
import { z } from "zod";
import { requestRefreshOf } from "@/lib/features/projects/refresh";
import { writeAsServer, type Write } from "@/lib/features/projects/write";
import { database, type Transaction } from "@/lib/platform/database/client";
import { dropOldPages } from "@/lib/platform/database/old-pages";
import type { JobHandler } from "@/lib/platform/jobs/runner";
import { eraseFiles } from "./erase-files";
import { eraseFromClaims } from "./erase-from-claims";
import { eraseFromReceipts } from "./erase-from-receipts";
import {
  eraseFromBatches,
  eraseFromDecisions,
  eraseFromKeptAnswers,
  erasePayloads,
} from "./erase-from-record";
import { eraseFromRuns } from "./erase-from-runs";
import { PURGED, tracesOf, type Traces } from "./traces";
import { whatRemains } from "./what-remains";

export const PURGE_SOURCE_JOB = "purge-source";

const SWEEPS = [
  erasePayloads,
  eraseFromDecisions,
  eraseFromBatches,
  eraseFromKeptAnswers,
  eraseFromClaims,
  eraseFromReceipts,
  eraseFromRuns,
];

/** The rows stay, or a purge would take the failures out of a batch's sample, and break its draw. */
async function emptyDistillate(tx: Transaction, sourceId: string): Promise<void> {
  const where = { distillate: { sourceId } };
  await tx.distillate.updateMany({
    where: { sourceId },
    data: { readingId: null, problems: "[]", advice: "[]" },
  });
  await tx.distillateVersion.updateMany({ where, data: { text: PURGED, summary: PURGED } });
  await tx.quote.updateMany({
    where,
    data: { text: PURGED, locator: "", findings: "[]", result: null, droppedAt: new Date() },
  });
}

async function eraseItself(write: Write, { source, readingIds }: Traces): Promise<void> {
  const { tx } = write;
  const sourceId = source.id;
  await eraseFiles(write, source);
  await emptyDistillate(tx, sourceId);
  await tx.finding.deleteMany({ where: { sourceId } });
  await tx.sourceVersion.deleteMany({ where: { sourceId } });
  await tx.reading.deleteMany({ where: { id: { in: [...readingIds] } } });
  await tx.source.update({
    where: { id: sourceId },
    data: { title: "", editedMetadata: "{}", tier: null, tierRationale: "" },
  });
}

export const eraseSource: JobHandler = async ({ projectId, payload }) => {
  const { sourceId } = z.object({ sourceId: z.string() }).parse(payload);
  const where = { id: sourceId, purge: { remains: null } };
  const source = await database().source.findFirst({ where });
  if (source) {
    const traces = await tracesOf(source);
    for (const sweep of SWEEPS) await sweep(traces);
    const remains = JSON.stringify(await whatRemains(traces));
    await writeAsServer(projectId, async (write) => {
      await eraseItself(write, traces);
      await write.tx.sourcePurge.update({ where: { sourceId }, data: { remains } });
      await requestRefreshOf(write, sourceId, "all");
    });
  }
  await dropOldPages();
};

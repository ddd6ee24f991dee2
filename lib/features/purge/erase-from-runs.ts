// A run about the source is emptied. One that only met it among others loses just what was of it.
import { kindOf } from "@/lib/features/runs/kinds";
import type { Transaction } from "@/lib/platform/database/client";
import type { Run } from "@/lib/platform/generated/client";
import { sweep, updating, type Change } from "./sweep";
import { holdsEcho, namesAny, redactJson, redactText, type Traces } from "./traces";

type RunWithFindings = Run & { _count: { findings: number } };

function isAbout(run: RunWithFindings, { source, readingIds }: Traces): boolean {
  if (run.subjectId === source.id || namesAny(run.input, readingIds)) return true;
  // A set's coverage was judged from all its quotes together, so it cannot stand without one.
  return run.kind === "evidence" && run._count.findings > 0;
}

async function empty(tx: Transaction, run: Run): Promise<void> {
  const where = { runId: run.id };
  await tx.runCall.deleteMany({ where });
  await tx.finding.deleteMany({ where });
  const nothing = { input: "{}", result: null, outcome: null, stoppedBecause: null };
  await tx.run.updateMany({
    where: { id: run.id },
    data: { ...nothing, title: kindOf(run).name, purgedAt: run.purgedAt ?? new Date() },
  });
}

function changeFor(run: RunWithFindings, traces: Traces): Change | null {
  if (isAbout(run, traces)) return (tx) => empty(tx, run);
  const { title, input, result, stoppedBecause } = run;
  const erased = {
    title: redactText(title, traces),
    input: redactJson(input, traces),
    result: result && redactJson(result, traces),
    stoppedBecause: stoppedBecause && redactText(stoppedBecause, traces),
  };
  return updating("Run", run, erased);
}

export async function eraseFromRuns(traces: Traces): Promise<void> {
  const { id: sourceId, projectId } = traces.source;
  const run = { projectId };
  const include = { _count: { select: { findings: { where: { sourceId } } } } };
  await sweep(
    traces,
    (db, { id, ...window }) => db.run.findMany({ where: { id, projectId }, include, ...window }),
    (row) => changeFor(row, traces),
  );
  // The whole call, since a reply may give in other words what its prompt quoted.
  await sweep(
    traces,
    (db, { id, ...window }) => db.runCall.findMany({ where: { id, run }, ...window }),
    ({ id, body }) => {
      return holdsEcho(body, traces) ? (tx) => tx.runCall.deleteMany({ where: { id } }) : null;
    },
  );
  await sweep(
    traces,
    (db, { id, ...window }) => db.collectStep.findMany({ where: { id, run }, ...window }),
    (row) => {
      const erased = {
        leads: redactJson(row.leads, traces),
        reason: redactText(row.reason, traces),
      };
      return updating("CollectStep", row, erased);
    },
  );
}

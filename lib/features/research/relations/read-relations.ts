import { resultOf } from "@/lib/features/runs/run";
import type { Candidate, Status } from "@/lib/pipelines/relations/candidate";
import type { Transaction } from "@/lib/platform/database/client";
import { findingsOf } from "../findings/finding";
import {
  STATUS_OF,
  type RelationBody,
  type RelationFinding,
  type RelationsRun,
} from "./relation-finding";

/** A candidate as it stands, after whatever people have decided. */
export interface Standing extends Candidate {
  status: Status;
  /** Null for one that was set aside. */
  finding: RelationFinding | null;
}

export function relationsRun(
  db: Transaction,
  projectId: string,
  runId: string,
): Promise<RelationsRun> {
  return resultOf(db, { projectId, id: runId, kind: "relations" });
}

/** All of a run, since one relationship's evidence may be anywhere in it. */
export async function readRelations(
  db: Transaction,
  projectId: string,
  runId: string,
): Promise<{ run: RelationsRun; candidates: Standing[] }> {
  const run = await relationsRun(db, projectId, runId);
  const findings = await findingsOf<RelationBody>(db, { runId });
  const candidates = [
    ...findings.map((finding) => ({
      ...finding.body.candidate,
      status: STATUS_OF[finding.status],
      finding,
    })),
    ...run.setAside.map((candidate) => ({
      ...candidate,
      status: "rejected" as const,
      finding: null,
    })),
  ];
  return { run, candidates };
}

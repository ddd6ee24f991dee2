import { randomUUID } from "node:crypto";
import type { Write } from "@/lib/features/projects/write";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { sha256 } from "@/lib/text/hash";
import { asOneLine } from "@/lib/text/one-line";
import { flaggedReadings } from "./flagged-readings";

/** More than a queue's line shows. */
const LONGEST_TITLE = 120;

export interface NewFinding<Body> {
  label: string;
  title: string;
  caption: string;
  sourceId: string;
  readingId: string;
  isProposed: boolean;
  /** False for a model's words that are in no source, which nobody may accept as they are. */
  isGrounded?: boolean;
  /** Otherwise the proposal stands, and a person may still overturn it. */
  needsReview: boolean;
  body: Body;
}

/** For a run's `finish`. Each finding gets a task of that kind. */
export async function storeFindings<Body>(
  { tx, projectId }: Write,
  runId: string,
  kind: TaskKind,
  findings: NewFinding<Body>[],
): Promise<void> {
  const flagged = await flaggedReadings(
    tx,
    findings.map(({ readingId }) => readingId),
  );
  const rows = findings.map(({ needsReview, ...finding }, position) => {
    const id = randomUUID();
    const title = Array.from(asOneLine(finding.title)).slice(0, LONGEST_TITLE).join("");
    const body = JSON.stringify(finding.body);
    const fingerprint = sha256(body);
    const isAsked = needsReview || (finding.isProposed && flagged.has(finding.readingId));
    const asking = isAsked ? {} : ({ cause: "offered", state: "retired" } as const);
    return {
      finding: { ...finding, id, runId, position, title, body },
      task: { ...asking, projectId, kind, runId, findingId: id, fingerprint },
    };
  });
  await tx.finding.createMany({ data: rows.map(({ finding }) => finding) });
  await tx.task.createMany({ data: rows.map(({ task }) => task) });
}

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type Sqlite from "libsql";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import { openDatabase } from "@/lib/platform/database/client";
import { sha256 } from "@/lib/text/hash";
import { columnOf, onCopyOf, rowsOf } from "./contents";
import type { Ledger } from "./ledger";
import { QUOTES_OF_A_SOURCE } from "./team";

const eventsOf = (type: string, field: string): string => `
  SELECT json_extract(body, '$.${field}') FROM AuditEvent JOIN AuditPayload ON eventId = id
  WHERE type = '${type}'`;

/** What one transaction stores together: two queries that must give the same values. */
const PAIRS: Record<string, [string, string]> = {
  "decisions and their events": ["SELECT id FROM Decision", eventsOf("task.decided", "decisionId")],
  "decisions and answered tasks": [
    "SELECT taskId FROM Decision",
    "SELECT id FROM Task WHERE state = 'done'",
  ],
  "repairs and the versions that they made": [
    `SELECT Quote.distillateId FROM Decision JOIN Task ON Task.id = taskId
     JOIN Quote ON Quote.id = quoteId WHERE Decision.verdict = 'repaired'`,
    "SELECT distillateId FROM DistillateVersion WHERE origin = 'repair'",
  ],
  "approvals and their events": [
    "SELECT id FROM Approval",
    eventsOf("batch.approved", "approvalId"),
  ],
  "approvals and their receipts": ["SELECT batchId FROM Approval", "SELECT scopeId FROM Receipt"],
  "finished uploads and their events": [
    "SELECT Upload.id FROM Upload JOIN Job ON Job.id = jobId",
    eventsOf("upload.received", "uploadId"),
  ],
  "sources' versions and their lines in a report": [
    "SELECT id FROM SourceVersion",
    "SELECT targetId FROM UploadFile WHERE kind = 'source' AND outcome = 'added'",
  ],
  "distillates and their lines in a report": [
    "SELECT distillateId FROM DistillateVersion WHERE origin = 'upload'",
    "SELECT targetId FROM UploadFile WHERE kind = 'distillate' AND outcome = 'added'",
  ],
  "distillates and their quotes": [
    "SELECT id FROM Distillate WHERE currentVersionId IS NOT NULL",
    `SELECT distillateId FROM Quote GROUP BY 1 HAVING count(*) = ${QUOTES_OF_A_SOURCE}`,
  ],
};

/** Each query must find nothing. */
const FAULTS: Record<string, string> = {
  "a damaged page": "SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
  "a row that refers to nothing": "SELECT * FROM pragma_foreign_key_check",
  "a file that is used but not published": `
    SELECT fileId FROM SourceVersion UNION SELECT documentFileId FROM Reading
    UNION SELECT fileId FROM UploadFile JOIN Upload ON Upload.id = uploadId
      WHERE jobId IS NOT NULL AND fileId IS NOT NULL
    EXCEPT SELECT id FROM StoredFile WHERE publishedAt IS NOT NULL`,
  "a file that a receipt lists and that is not stored": `
    SELECT json_extract(value, '$.sha256') FROM Receipt, json_each(manifest, '$.files')
    EXCEPT SELECT sha256 FROM StoredFile WHERE publishedAt IS NOT NULL`,
  "a source that was taken in twice": "SELECT id FROM SourceVersion WHERE number > 1",
  "a batch that was approved twice": "SELECT id FROM Approval WHERE number > 1",
  "an empty batch": "SELECT id FROM Batch EXCEPT SELECT batchId FROM BatchEntry",
};

const ACKNOWLEDGED = {
  files:
    "SELECT UploadFile.id || ' ' || sha256 FROM UploadFile JOIN StoredFile ON StoredFile.id = fileId",
  uploads: "SELECT id FROM Upload WHERE jobId IS NOT NULL",
  decisions: "SELECT requestId FROM Decision",
  approvals: "SELECT batchId FROM Approval",
} as const;

function requireAcknowledged(connection: Sqlite.Database, ledger: Ledger): void {
  for (const [kind, query] of Object.entries(ACKNOWLEDGED)) {
    const stored = new Set(columnOf(connection, query));
    const lost = [...ledger[kind as keyof typeof ACKNOWLEDGED]].filter((key) => !stored.has(key));
    assert(lost.length === 0, `Acknowledged ${kind} were lost: ${lost.join(", ")}`);
  }
}

function requireWhole(connection: Sqlite.Database): void {
  for (const [fault, query] of Object.entries(FAULTS)) {
    const found = columnOf(connection, query);
    assert(found.length === 0, `The database holds ${fault}: ${found.join(", ")}`);
  }
  for (const [pair, queries] of Object.entries(PAIRS)) {
    const [first = [], second = []] = queries.map((query) => columnOf(connection, query).sort());
    const counts = `${first.length} against ${second.length}`;
    assert(first.join() === second.join(), `Half-written: ${pair} differ, ${counts}.`);
  }
}

/** A file has no hash until its last chunk is stored. */
function requireWholeFiles(connection: Sqlite.Database): void {
  const chunksOf = connection.prepare(
    "SELECT bytes FROM FileChunk WHERE fileId = ? ORDER BY position",
  );
  const whole = "SELECT id, sha256 FROM StoredFile WHERE sha256 <> '' OR publishedAt IS NOT NULL";
  for (const [id, hash] of rowsOf(connection, whole)) {
    const chunks = (chunksOf.all(id) as { bytes: ArrayBuffer }[]).map(({ bytes }) =>
      Buffer.from(bytes),
    );
    assert(
      sha256(Buffer.concat(chunks)) === hash,
      `The file ${String(id)} is not what was stored.`,
    );
  }
}

async function requireIntactChains(file: string): Promise<void> {
  const db = openDatabase(pathToFileURL(file).href);
  try {
    for (const { id } of await db.project.findMany({ select: { id: true } })) {
      const chain = await verifyChain(db, id);
      assert(
        chain.isIntact && !chain.purged,
        `The audit chain is broken: ${JSON.stringify(chain)}`,
      );
    }
  } finally {
    await db.$disconnect();
  }
}

/** Throws unless all that was acknowledged is there, nothing is half-written, and the chain holds. */
export function inspect(file: string, ledger: Ledger): Promise<void> {
  return onCopyOf(file, async (connection, copy) => {
    requireAcknowledged(connection, ledger);
    requireWhole(connection);
    requireWholeFiles(connection);
    await requireIntactChains(copy);
  });
}

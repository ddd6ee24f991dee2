import assert from "node:assert/strict";
import { verifyReceipt } from "@/lib/checks/receipt/verify-receipt";
import { readEvents } from "@/lib/formats/audit/logged-event";
import { readPublicKey } from "@/lib/formats/receipt/signature";
import { membersOfZip } from "@/lib/formats/receipt/zip";
import { plural } from "@/lib/text/plural";
import type { Team } from "./team";

/** Downloads the receipt of every acknowledged approval, and checks it against the key and the log. */
export async function verifyReceipts({ coordinator, ledger }: Team): Promise<string> {
  const key = readPublicKey((await coordinator.request("/api/key")).toString());
  assert(key !== null, "The server gave no key.");
  const log = readEvents(
    (await coordinator.download("exportAuditLog", { as: "jsonl" })).toString(),
  );
  assert(ledger.approvals.size > 0, "Nothing was approved.");
  for (const scopeId of ledger.approvals) {
    const zip = await coordinator.download("exportReceipt", { scopeId });
    const { outcomes } = await verifyReceipt(membersOfZip(zip), { key, log });
    assert.deepEqual(
      outcomes.filter(({ status }) => status !== "pass"),
      [],
    );
  }
  return `${plural(ledger.approvals.size, "receipt")}, ${plural(log.length, "event")}`;
}

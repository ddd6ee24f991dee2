import { randomBytes } from "node:crypto";
import type { MemberWrite } from "@/lib/features/projects/write";
import { sha256 } from "@/lib/text/hash";

/** The seed's hash is logged before any quote arrives, which shows later that it was never changed. */
export async function createBatch(write: MemberWrite, name: string): Promise<{ id: string }> {
  const { tx, projectId } = write;
  const { _max } = await tx.batch.aggregate({ where: { projectId }, _max: { number: true } });
  const number = (_max.number ?? 0) + 1;
  const seed = randomBytes(32).toString("hex");
  const { id } = await tx.batch.create({ data: { projectId, number, name, seed } });
  await write.record({
    type: "batch.created",
    payload: { number, name, seedHash: sha256(seed) },
    scopeId: id,
  });
  return { id };
}

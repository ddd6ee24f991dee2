import { z } from "zod";
import type { Actor } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { releaseTasks } from "../membership";
import { id, projectUseCase } from "../use-case";
import type { RecordedWrite } from "../write";

/** The actor stays, so that its uploads and answers keep their name. */
async function revoke({ tx, record }: RecordedWrite, { id, name }: Actor): Promise<void> {
  await tx.actor.update({
    where: { id },
    data: { removedAt: new Date(), token: { delete: true } },
  });
  await record({ type: "token.revoked", payload: { name } });
  await releaseTasks(tx, id);
}

export const revokeToken = projectUseCase({
  permission: "manageMembers",
  input: z.object({ tokenId: id }),
  run: (context, { tokenId }): Promise<void> =>
    context.write(async (write) => {
      const where = { id: tokenId, projectId: write.projectId, token: { isNot: null } };
      await revoke(write, found(await write.tx.actor.findFirst({ where }), "token"));
    }),
});

/** Whoever made a token has seen its secret, and could go on using it after they left. */
export async function revokeTokensFrom(write: RecordedWrite, issuerId: string): Promise<void> {
  const actors = await write.tx.actor.findMany({ where: { issuerId, token: { isNot: null } } });
  for (const actor of actors) await revoke(write, actor);
}

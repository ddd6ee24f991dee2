import { z } from "zod";
import { toMember, type Member } from "../member";
import { projectUseCase } from "../use-case";

export interface TokenRow extends Member {
  ending: string;
  issuedBy: string;
  issuedAt: string;
  lastUsedAt: string | null;
}

/** Those that still work, the newest first. The limit on their number bounds the list. */
export const listTokens = projectUseCase({
  permission: "manageMembers",
  input: z.object({}),
  async run({ db, projectId }): Promise<TokenRow[]> {
    const tokens = await db.token.findMany({
      where: { actor: { projectId } },
      include: { actor: { include: { issuer: { select: { name: true } } } } },
      orderBy: { actor: { createdAt: "desc" } },
    });
    return tokens.map(({ actor, ending, lastUsedAt }) => ({
      ...toMember(actor),
      ending,
      issuedBy: actor.issuer?.name ?? "",
      issuedAt: actor.createdAt.toISOString(),
      lastUsedAt: lastUsedAt?.toISOString() ?? null,
    }));
  },
});

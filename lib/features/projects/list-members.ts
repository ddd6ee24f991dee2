import { z } from "zod";
import { toMember, type Member } from "./member";
import { may } from "./permissions";
import { projectUseCase } from "./use-case";

export interface MemberRow extends Member {
  /** Only for those who manage members, who need it to tell two people of one name apart. */
  email: string | null;
  isDisabled: boolean;
  joinedAt: string;
}

/** The people. Tokens have a list of their own. */
export const listMembers = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, projectId, actor: me }): Promise<MemberRow[]> {
    const actors = await db.actor.findMany({
      where: { projectId, kind: "person", removedAt: null },
      orderBy: [{ name: "asc" }, { createdAt: "asc" }],
      include: { account: { select: { email: true, disabledAt: true } } },
    });
    return actors.map(({ account, ...actor }) => ({
      ...toMember(actor),
      email: account && may(me, "manageMembers") ? account.email : null,
      isDisabled: account?.disabledAt !== null,
      joinedAt: actor.createdAt.toISOString(),
    }));
  },
});

import type { Caller } from "@/lib/features/people/caller";
import type { Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import { Prisma, type Actor } from "@/lib/platform/generated/client";
import type { ActorKind } from "@/lib/platform/generated/enums";
import { found, Refusal } from "@/lib/platform/refusal";
import { ROLE_NAMES, roleAllowing, roleNeededFor, type Permission, type Role } from "./permissions";

/** An actor who belongs to the project today. */
export interface Member {
  id: string;
  projectId: string;
  kind: ActorKind;
  name: string;
  roles: Role[];
}

/** Selects the actors who can still act. */
export const ACTIVE_MEMBER = {
  removedAt: null,
  OR: [{ kind: { not: "person" } }, { account: { disabledAt: null } }],
} satisfies Prisma.ActorWhereInput;

/** `ACTIVE_MEMBER`, for an actor that is already loaded. */
export function isActive(actor: {
  kind: ActorKind;
  removedAt: Date | null;
  account: { disabledAt: Date | null } | null;
}): boolean {
  const hasAccess = actor.kind !== "person" || actor.account?.disabledAt === null;
  return actor.removedAt === null && hasAccess;
}

export function toMember(actor: Omit<Member, "roles"> & { roles: string }): Member {
  const { id, projectId, kind, name } = actor;
  return { id, projectId, kind, name, roles: JSON.parse(actor.roles) as Role[] };
}

function identityOf(who: Caller | { id: string }): Prisma.Sql {
  if ("accountId" in who) return Prisma.sql`a."accountId" = ${who.accountId}`;
  if ("tokenActorId" in who) return Prisma.sql`a."id" = ${who.tokenActorId} AND a."kind" = 'token'`;
  return Prisma.sql`a."id" = ${who.id}`;
}

/** Read on every request, so that a removal or a change of role holds at once. */
export async function findMember(
  db: Transaction,
  projectId: string,
  who: Caller | { id: string },
): Promise<Member> {
  const [actor] = await query<Actor & { disabledAt: Date | null }>(
    db,
    Prisma.sql`
      SELECT a.*, account."disabledAt" FROM "Actor" a
      LEFT JOIN "Account" account ON account."id" = a."accountId"
      WHERE a."projectId" = ${projectId} AND ${identityOf(who)}`,
  );
  const { kind, removedAt, accountId, disabledAt } = found(actor, "project");
  const account = accountId === null ? null : { disabledAt };
  return toMember(found(isActive({ kind, removedAt, account }) ? actor : null, "project"));
}

/** People, tokens and the model alike. */
export async function activeMembers(db: Transaction, projectId: string): Promise<Member[]> {
  const actors = await db.actor.findMany({
    where: { projectId, ...ACTIVE_MEMBER },
    orderBy: { name: "asc" },
  });
  return actors.map(toMember);
}

export async function activePeople(db: Transaction, projectId: string): Promise<Member[]> {
  return (await activeMembers(db, projectId)).filter(({ kind }) => kind === "person");
}

export function requirePermission(member: Member, permission: Permission): Role {
  const role = roleAllowing(member.roles, permission);
  if (role) return role;
  const needed = ROLE_NAMES[roleNeededFor(permission)].toLowerCase();
  throw new Refusal("forbidden", `Your role does not allow this. Ask a ${needed}.`);
}

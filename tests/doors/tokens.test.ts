import { expect, test } from "vitest";
import { setAccountDisabled } from "@/lib/features/projects/set-account-disabled";
import { database } from "@/lib/platform/database/client";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { newToken } from "@/tests/support/doors";
import { newProject, refusal, type Person } from "@/tests/support/project";

useTestDatabase();

const SHUT_OUT = { status: 401, code: "unauthenticated" };

test("a token's secret is kept nowhere, and the list shows its issuer and its last use", async () => {
  const { coordinator } = await newProject();
  const { secret, ask } = await newToken(coordinator, "Drafter");
  const ending = secret.slice(-4);
  expect(await coordinator.listTokens()).toMatchObject([
    { name: "Drafter (agent)", issuedBy: "Coordinator", ending, lastUsedAt: null },
  ]);
  expect((await ask("get_project")).token).toEqual({ name: "Drafter (agent)", role: "agent" });
  expect(await coordinator.listTokens()).toMatchObject([{ lastUsedAt: expect.any(String) }]);

  const db = database();
  const stored = [
    await db.token.findMany(),
    await db.actor.findMany(),
    await db.auditPayload.findMany(),
  ];
  expect(JSON.stringify(stored)).not.toContain(secret.slice(3, -4));
});

test("a revoked token is shut out of both doors at once, and the log says so", async () => {
  const { coordinator } = await newProject();
  const { tokenActorId: tokenId, ask, connect } = await newToken(coordinator, "Drafter");
  const client = await connect();
  await expect(newToken(coordinator, "Drafter")).rejects.toMatchObject(refusal("conflict"));

  await coordinator.revokeToken({ tokenId });
  await expect(ask("get_project")).rejects.toMatchObject(SHUT_OUT);
  await expect(client.listTools()).rejects.toThrow(/revoked|401|unauthorized/i);
  expect(await coordinator.listTokens()).toEqual([]);
  expect((await coordinator.listActivity({ page: 1 })).rows.slice(0, 2)).toMatchObject([
    { sentence: "Token of Drafter (agent) revoked" },
    { sentence: "Token made for Drafter (agent)" },
  ]);
});

test("a token ends when its issuer leaves, loses the role or is disabled", async () => {
  const { coordinator, join } = await newProject();
  const administrator = await makeAccount("Administrator", true);
  const kept = await newToken(coordinator, "Kept");
  const endings = [
    (issuer: Person) => coordinator.removeMember(issuer),
    ({ memberId }: Person) => coordinator.setMemberRoles({ memberId, roles: ["lead"] }),
    ({ accountId }: Person) => setAccountDisabled(administrator, { accountId, isDisabled: true }),
  ];
  for (const end of endings) {
    const issuer = await join("Second coordinator", ["coordinator"]);
    const { ask } = await newToken(issuer, "Drafter");
    await end(issuer);
    await expect(ask("get_project")).rejects.toMatchObject(SHUT_OUT);
  }
  await expect(kept.ask("get_project")).resolves.toBeDefined();
});

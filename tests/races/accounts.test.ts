// Rules outside any one project, each tried by requests that arrive together.
import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { createAccount } from "@/lib/features/people/account";
import { limitFailures } from "@/lib/features/people/rate-limit";
import { issueSetupLink } from "@/lib/features/people/setup-link";
import { issueResetLink, setAdministrator } from "@/lib/features/people/use-cases";
import { findBearer } from "@/lib/features/projects/tokens/find-bearer";
import { acceptInvitation, setAccountDisabled } from "@/lib/features/projects/use-cases";
import { database } from "@/lib/platform/database/client";
import { once } from "@/lib/server/api/idempotency";
import { RATE_LIMIT } from "@/lib/server/api/limits";
import { chargeRequest } from "@/lib/server/api/rate-limit";
import { makeAccount, unusedEmail } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, refusal } from "@/tests/support/project";
import { outcomesOf } from "@/tests/support/races";

useTestDatabase();

function times<Result>(count: number, attempt: () => Promise<Result>) {
  return outcomesOf(Array.from({ length: count }, attempt));
}

// Opens the connections, so that no request loses a race by having to connect first.
beforeAll(() => times(10, () => database().$transaction((tx) => tx.account.count())));

test("of servers that start together, one has the link that creates the administrator", async () => {
  await times(5, issueSetupLink);
  expect(await database().accessLink.count({ where: { kind: "setup" } })).toBe(1);
});

test("two administrators who demote each other leave one", async () => {
  const [one, other] = [await makeAccount("One", true), await makeAccount("Other", true)];
  const { refused } = await outcomesOf([
    setAdministrator(one, { accountId: other.accountId, isAdministrator: false }),
    setAdministrator(other, { accountId: one.accountId, isAdministrator: false }),
  ]);
  expect(refused).toMatchObject([refusal("forbidden")]);
});

test("two administrators who disable each other leave one", async () => {
  const [one, other] = [await makeAccount("One", true), await makeAccount("Other", true)];
  const { refused } = await outcomesOf([
    setAccountDisabled(one, { accountId: other.accountId, isDisabled: true }),
    setAccountDisabled(other, { accountId: one.accountId, isDisabled: true }),
  ]);
  expect(refused).toMatchObject([refusal("signed-out")]);
});

test("an account has one link that resets its password, however many are asked for", async () => {
  const administrator = await makeAccount("Administrator", true);
  const { accountId } = await makeAccount("Forgetful");
  expect((await times(5, () => issueResetLink(administrator, { accountId }))).refused).toEqual([]);
  expect(await database().accessLink.count({ where: { accountId } })).toBe(1);
});

test("an address gets one account, and the others are told so in words", async () => {
  const data = { name: "Newcomer", email: unusedEmail(), passwordHash: "" };
  const { refused } = await times(5, () =>
    database().$transaction((tx) => createAccount(tx, data)),
  );
  expect(refused).toMatchObject(Array(4).fill(refusal("conflict", "already has an account")));
});

test("an invitation lets one person in", async () => {
  const token = await (await newProject()).invite(["reviewer"]);
  const { done: guests } = await times(5, () => makeAccount("Guest"));
  const { refused } = await outcomesOf(guests.map((guest) => acceptInvitation(guest, { token })));
  expect(refused).toMatchObject(Array(4).fill(refusal("not-found", "no longer works")));
});

test("a project keeps a coordinator when its two remove each other", async () => {
  const project = await newProject();
  const second = await project.join("Second", ["coordinator"]);
  const { refused } = await outcomesOf([
    project.coordinator.removeMember(second),
    second.removeMember(project.coordinator),
  ]);
  expect(refused).toMatchObject([refusal("not-found")]);
});

test("guesses get no more tries than their allowance", async () => {
  let tries = 0;
  const guess = () => Promise.reject(new Error(`Wrong guess ${(tries += 1)}`));
  await times(20, () => limitFailures([{ key: "guesses", failures: 5 }], guess));
  expect(tries).toBe(5);
});

test("a token gets no more requests than its allowance", async () => {
  const [token, now] = [randomUUID(), Date.now()];
  const { done } = await times(RATE_LIMIT.requests + 20, () => chargeRequest(token, now));
  expect(done).toHaveLength(RATE_LIMIT.requests);
});

test("requests with one idempotency key do their work once", async () => {
  const { coordinator } = await newProject();
  const { secret } = await coordinator.issueToken({ name: "Agent", role: "agent" });
  const actorId = (await findBearer(secret))!.tokenActorId;
  let worked = 0;
  const work = () => Promise.resolve((worked += 1));
  const { done, refused } = await times(10, () =>
    once({ actorId, key: "k", fingerprint: "" }, work),
  );
  expect(worked).toBe(1);
  expect(new Set(done)).toEqual(new Set([1]));
  expect(refused).toMatchObject(
    refused.map(() => ({ message: expect.stringContaining("not finished") })),
  );
});

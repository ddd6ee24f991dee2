import { beforeEach, expect, test } from "vitest";
import { closeDatabase, database } from "@/lib/platform/database/client";
import type { Refusal } from "@/lib/platform/refusal";
import { makeAccount, PASSWORD, unusedEmail, type TestAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { newBrowserMark } from "./known-browser";
import { FAILURES_PER_ACCOUNT, FAILURES_PER_SERVER, signIn } from "./sign-in";

useTestDatabase();

let owner: TestAccount;
beforeEach(async () => {
  await database().rateLimit.deleteMany();
  owner = await makeAccount("Reviewer");
});

function attempt(email: string, password: string, mark?: string): Promise<string> {
  return signIn({ email, password }, mark).then(
    () => "signed-in",
    (refusal: Refusal) => refusal.code,
  );
}

/** Stands in for a run of wrong guesses, each of which would cost a hash. */
async function useUpAllowance(mark?: string): Promise<void> {
  await attempt(owner.email, "a wrong guess", mark);
  await database().rateLimit.updateMany({ data: { count: FAILURES_PER_ACCOUNT } });
}

test("the address may be typed in any case and with spaces around it", async () => {
  const typed = { email: ` ${owner.email.toUpperCase()} `, password: PASSWORD };
  expect(await signIn(typed)).toEqual({ accountId: owner.accountId, credentialsVersion: 1 });
});

test("a wrong password and an unknown address get the same answer", async () => {
  const answer = "The email address or the password is wrong.";
  await expect(signIn({ email: owner.email, password: "wrong" })).rejects.toThrow(answer);
  await expect(signIn({ email: unusedEmail(), password: PASSWORD })).rejects.toThrow(answer);
});

test("guesses sent all at once are held to the allowance", async () => {
  const guesses = Array.from({ length: 15 }, () => attempt(owner.email, "a wrong guess"));
  const outcomes = await Promise.all(guesses);
  expect(outcomes.filter((code) => code === "invalid")).toHaveLength(FAILURES_PER_ACCOUNT);
  expect(outcomes.filter((code) => code === "rate-limited")).toHaveLength(5);
});

test("the limit refuses even the right password, and outlasts a restart", async () => {
  await useUpAllowance();
  await closeDatabase();
  expect(await attempt(owner.email, PASSWORD)).toBe("rate-limited");
});

test("refused attempts do not lengthen the wait, and it ends", async () => {
  await useUpAllowance();
  const before = await database().rateLimit.findMany();
  await attempt(owner.email, "a wrong guess");
  expect(await database().rateLimit.findMany()).toEqual(before);

  await database().rateLimit.updateMany({ data: { resetsAt: new Date(0) } });
  expect(await attempt(owner.email, PASSWORD)).toBe("signed-in");
});

test("a success costs nothing", async () => {
  await attempt(owner.email, PASSWORD);
  expect(await database().rateLimit.count({ where: { count: { gt: 0 } } })).toBe(0);
});

test("a stranger's guesses do not shut out a browser that has signed in before", async () => {
  await useUpAllowance();
  expect(await attempt(owner.email, PASSWORD, newBrowserMark(owner))).toBe("signed-in");
});

test("a mark that is made up, another account's or older than the password earns nothing", async () => {
  await useUpAllowance();
  const marks = [
    "made.up",
    newBrowserMark(await makeAccount("Stranger")),
    newBrowserMark({ ...owner, credentialsVersion: 0 }),
  ];
  for (const mark of marks) expect(await attempt(owner.email, PASSWORD, mark)).toBe("rate-limited");
});

test("a known browser has a limit too", async () => {
  const mark = newBrowserMark(owner);
  await useUpAllowance(mark);
  expect(await attempt(owner.email, PASSWORD, mark)).toBe("rate-limited");
});

test("guesses spread over many addresses meet the server's limit", async () => {
  await attempt(unusedEmail(), "a wrong guess");
  await database().rateLimit.updateMany({ data: { count: FAILURES_PER_SERVER } });
  expect(await attempt(unusedEmail(), "a wrong guess")).toBe("rate-limited");
  expect(await attempt(owner.email, PASSWORD, newBrowserMark(owner))).toBe("signed-in");
});

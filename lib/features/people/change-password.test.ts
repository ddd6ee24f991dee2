import { expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { makeAccount, PASSWORD, tokenOf } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { signInStands } from "./account";
import { changePassword } from "./change-password";
import { issueResetLink } from "./issue-reset-link";
import { readResetLink } from "./reset-link";
import { FAILURES_PER_ACCOUNT, signIn } from "./sign-in";

useTestDatabase();

const password = "another set of words";

test("it ends earlier sign-ins, the old password and any reset link", async () => {
  const owner = await makeAccount("Reviewer");
  const { path } = await issueResetLink(await makeAccount("Administrator", true), owner);

  const renewed = await changePassword(owner, { currentPassword: PASSWORD, password });

  expect(await signInStands(database(), owner)).toBe(false);
  expect(await signInStands(database(), renewed)).toBe(true);
  await expect(signIn({ email: owner.email, password: PASSWORD })).rejects.toThrow("wrong");
  expect(await signIn({ email: owner.email, password })).toEqual(renewed);
  expect(await readResetLink(tokenOf(path))).toBeNull();
});

test("it needs the current password, and guesses at that are limited", async () => {
  const owner = await makeAccount("Reviewer");
  const guess = () => changePassword(owner, { currentPassword: "a wrong guess", password });
  await expect(guess()).rejects.toThrow("not your current password");
  await database().rateLimit.updateMany({ data: { count: FAILURES_PER_ACCOUNT } });
  await expect(guess()).rejects.toMatchObject({ code: "rate-limited" });
  expect(await signInStands(database(), owner)).toBe(true);
});

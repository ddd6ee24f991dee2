import { beforeEach, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { expireLinks, makeAccount, tokenOf, type TestAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { signInStands } from "./account";
import { issueResetLink } from "./issue-reset-link";
import { resetPassword } from "./reset-password";
import { setAdministrator } from "./set-administrator";
import { signIn } from "./sign-in";

useTestDatabase();

const password = "another set of words";
const DEAD = "This link no longer works.";

let administrator: TestAccount;
let owner: TestAccount;
beforeEach(async () => {
  administrator = await makeAccount("Administrator", true);
  owner = await makeAccount("Reviewer");
});

const newToken = async (): Promise<string> =>
  tokenOf((await issueResetLink(administrator, owner)).path);

test("a link changes nothing until it is used, then ends earlier sign-ins, and works once", async () => {
  const token = await newToken();
  expect(await signInStands(database(), owner)).toBe(true);

  const renewed = await resetPassword({ token, password });
  expect(await signInStands(database(), owner)).toBe(false);
  expect(await signIn({ email: owner.email, password })).toEqual(renewed);
  await expect(resetPassword({ token, password })).rejects.toThrow(DEAD);
});

test("a link is refused once a newer one is issued, and once it expires", async () => {
  const older = await newToken();
  const newer = await newToken();
  await expect(resetPassword({ token: older, password })).rejects.toThrow(DEAD);
  await expireLinks();
  await expect(resetPassword({ token: newer, password })).rejects.toThrow(DEAD);
});

test("a link is refused once its issuer is no longer an administrator", async () => {
  const token = await newToken();
  const successor = await makeAccount("Second administrator", true);
  await setAdministrator(successor, { accountId: administrator.accountId, isAdministrator: false });
  await expect(resetPassword({ token, password })).rejects.toThrow(DEAD);
});

import { expect, test } from "vitest";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { getAccount } from "./get-account";
import { issueResetLink } from "./issue-reset-link";
import { listAccounts } from "./list-accounts";
import { setAdministrator } from "./set-administrator";

useTestDatabase();

const FORBIDDEN = { code: "forbidden" };

test("accounts are closed to someone until they are made an administrator", async () => {
  const administrator = await makeAccount("Administrator", true);
  const reviewer = await makeAccount("Reviewer");
  const promotion = { accountId: reviewer.accountId, isAdministrator: true };
  await expect(listAccounts(reviewer, {})).rejects.toMatchObject(FORBIDDEN);
  await expect(issueResetLink(reviewer, administrator)).rejects.toMatchObject(FORBIDDEN);
  await expect(setAdministrator(reviewer, promotion)).rejects.toMatchObject(FORBIDDEN);

  await setAdministrator(administrator, promotion);
  const { rows } = await listAccounts(reviewer, {});
  expect(rows.find(({ isMe }) => isMe)).toEqual({
    id: reviewer.accountId,
    name: "Reviewer",
    email: reviewer.email,
    isAdministrator: true,
    isDisabled: false,
    isMe: true,
  });
});

test("an administrator cannot step down alone", async () => {
  const administrator = await makeAccount("Administrator", true);
  const change = { accountId: administrator.accountId, isAdministrator: false };
  await expect(setAdministrator(administrator, change)).rejects.toMatchObject({ code: "conflict" });
});

test("of two administrators who remove each other at once, one remains", async () => {
  const first = await makeAccount("First administrator", true);
  const second = await makeAccount("Second administrator", true);
  await Promise.allSettled([
    setAdministrator(first, { accountId: second.accountId, isAdministrator: false }),
    setAdministrator(second, { accountId: first.accountId, isAdministrator: false }),
  ]);
  const accounts = [await getAccount(first), await getAccount(second)];
  expect(accounts.filter(({ isAdministrator }) => isAdministrator)).toHaveLength(1);
});

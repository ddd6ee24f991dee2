import { beforeEach, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { expireLinks, PASSWORD, tokenOf, unusedEmail } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { getAccount } from "./get-account";
import { setUpAdministrator } from "./set-up-administrator";
import { issueSetupLink } from "./setup-link";

useTestDatabase();
beforeEach(() => database().account.deleteMany());

const newToken = async (): Promise<string> => tokenOf((await issueSetupLink())!);
const setUp = (token: string, password = PASSWORD) =>
  setUpAdministrator({ token, name: "Administrator", email: unusedEmail(), password });

test("the link makes an administrator, and after that none is issued", async () => {
  const caller = await setUp(await newToken());
  expect(await getAccount(caller)).toMatchObject({ isAdministrator: true });
  expect(await issueSetupLink()).toBeNull();
});

test("of two people who use the link at once, one gets in", async () => {
  const token = await newToken();
  await Promise.allSettled([setUp(token), setUp(token)]);
  expect(await database().account.count()).toBe(1);
});

test("a link is refused once a newer one is issued, and once it expires", async () => {
  const older = await newToken();
  const newer = await newToken();
  await expect(setUp(older)).rejects.toMatchObject({ code: "not-found" });
  await expireLinks();
  await expect(setUp(newer)).rejects.toMatchObject({ code: "not-found" });
});

test("a short password is refused and does not cost the link", async () => {
  const token = await newToken();
  await expect(setUp(token, "short")).rejects.toThrow("at least 12 characters");
  await expect(setUp(token)).resolves.toHaveProperty("accountId");
});

test("the database holds neither the token nor the password", async () => {
  const token = await newToken();
  await setUp(token);
  const rows = [await database().accessLink.findMany(), await database().account.findMany()];
  expect(JSON.stringify(rows)).not.toContain(token);
  expect(JSON.stringify(rows)).not.toContain(PASSWORD);
});

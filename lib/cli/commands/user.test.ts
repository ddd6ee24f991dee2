import { existsSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { main } from "@/lib/cli/main";
import { resetPassword } from "@/lib/features/people/reset-password";
import { config } from "@/lib/platform/config";
import { makeAccount, tokenOf } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";

useTestDatabase();
afterEach(() => vi.unstubAllEnvs());

async function user(...args: string[]): Promise<{ code: number; out: string; notes: string }> {
  const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const code = await main(["user", ...args]);
  const [out = "", notes = ""] = [stdout, stderr].map(({ mock }) => mock.calls.flat().join(""));
  vi.restoreAllMocks();
  return { code, out, notes };
}

test("list shows each account and its standing", async () => {
  const administrator = await makeAccount("Owner", true);
  const reviewer = await makeAccount("Reviewer");
  const { code, out } = await user("list", "--data", config().dataDir);
  expect(code).toBe(0);
  expect(out).toContain(`${administrator.email}  Owner (administrator)\n`);
  expect(out).toContain(`${reviewer.email}  Reviewer\n`);
});

test("reset prints a link, at the public address, that signs the account in", async () => {
  vi.stubEnv("QUOTEGATE_PUBLIC_URL", "https://review.example.org");
  const { accountId, email } = await makeAccount("Administrator", true);
  const { out } = await user("reset", email.toUpperCase());
  expect(out).toMatch(/^https:\/\/review\.example\.org\/reset\/[\w-]+\n$/);
  const reset = { token: tokenOf(out.trim()), password: "another set of words" };
  expect(await resetPassword(reset)).toMatchObject({ accountId });
});

test.each([
  [[], 'Give "list" or "reset EMAIL".'],
  [["reset"], "Give EMAIL."],
  [["reset", "nobody@example.org"], "No account has the address nobody@example.org."],
])("user %j exits with 2 and says why", async (args, message) => {
  expect(await user(...args)).toEqual({
    code: 2,
    out: "",
    notes: expect.stringContaining(message),
  });
});

test("a mistyped data folder is reported and not created", async () => {
  const missing = path.join(config().dataDir, "mistyped");
  vi.stubEnv("QUOTEGATE_DATA", config().dataDir);
  vi.stubEnv("DATABASE_URL", "");
  expect((await user("list", "--data", missing)).notes).toContain("There is no Quotegate data");
  expect(existsSync(missing)).toBe(false);
});

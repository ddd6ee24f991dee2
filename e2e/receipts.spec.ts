import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { allowConsoleError, expect, test } from "./support/fixtures";
import { paraphrasedDistillate, startBatch } from "./support/garden";
import { chooseFromMyMenu, inviteColleague, visit } from "./support/people";
import { approve, confirmSamples, decide, downloaded, onTask, openTab } from "./support/review";
import { CLI } from "./support/server";

/** Returns the path of the saved file. */
async function save(page: Page, role: "link" | "menuitem", name: string): Promise<string> {
  const file = test.info().outputPath(name.replace(/\W+/g, "-"));
  writeFileSync(file, await downloaded(page, page.getByRole(role, { name })));
  return file;
}

test("a widened sample is approved, and its receipt verifies against the key, the export and the log", async ({
  page,
  server,
  browser,
}) => {
  const batch = await startBatch(page, server, paraphrasedDistillate());
  await page.getByRole("link", { name: /^Review ·/ }).click();
  await onTask(page, "Not in the source");
  await decide(page, "Enter");
  await confirmSamples(page, "Spot-check", 2);
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  await visit(page, batch);
  await expect(page.getByText(/all of the other 4 could still fail/)).toBeVisible();
  await page.getByRole("button", { name: "Widen the draw" }).click();
  await page.getByLabel("Bad quotes that may go unseen").selectOption("At most 20 in 100");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Draw 3 more quotes" }).click();
  await expect(page.getByText("0 of 4 confirmed")).toBeVisible();
  await reviewer.getByRole("link", { name: /^Review Batch 1/ }).click();
  await confirmSamples(reviewer, "Recheck", 4);
  await visit(page, batch);
  await approve(page);
  await expectAccessible(page);

  const receipt = await save(page, "link", "Download the receipt");
  const key = await save(page, "link", "this server’s public key");
  const exported = await save(page, "link", "Export the approved distillates");
  // The report forbids scripts, so the browser complains of those that Playwright adds to a page.
  allowConsoleError(/^Blocked script execution in '[^']*\/api\/report\?/);
  const [report] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Read and print" }).click(),
  ]);
  await expect(report.getByText(/^Of 4 quotes drawn at random, none failed/)).toBeVisible();
  await report.close();

  await openTab(page, "Insights");
  const failures = page.getByRole("region", { name: "Failures" });
  await failures.getByText("The figures as a table").click();
  await expect(failures.getByRole("row", { name: "GARDEN-01 1 in 5 quotes" })).toBeVisible();
  await expect(page.getByText(/^Two reviewers agreed in 1 of the 1 case/)).toBeVisible();
  await expectAccessible(page);

  await openTab(page, "Audit");
  await page.getByRole("button", { name: "Export the log" }).click();
  const log = await save(page, "menuitem", "With its seals");
  await page.getByLabel("Who").selectOption("Reviewer");
  await page.getByLabel("About").selectOption("Decisions and comments");
  await page.getByRole("button", { name: "Filter" }).click();
  await expect(page.getByText("4 events match, newest first.")).toBeVisible();
  await expectAccessible(page);

  const options = ["--key", key, "--against", exported, "--log", log];
  const verified = spawnSync(process.execPath, [CLI, "verify", receipt, ...options]);
  expect(String(verified.stdout)).toMatch(/pass log: .*pass folder: .*\nverified\n$/s);
  expect(verified.status).toBe(0);

  await chooseFromMyMenu(page, "Rules");
  await page.getByText("Work out the share from the confidence you need").click();
  await page.getByRole("button", { name: "Use 39%" }).click();
  await expect(page.getByLabel("Percent of quotes rechecked")).toHaveValue("39");
  await expectAccessible(page);
});

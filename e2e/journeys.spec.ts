import { createHash } from "node:crypto";
import { expectAccessible } from "./support/accessible";
import { exported } from "./support/chapter";
import { expect, test } from "./support/fixtures";
import {
  faultlessDistillate,
  GARDEN,
  gardenFile,
  PARAPHRASE,
  paraphrasedDistillate,
  startBatch,
  VERBATIM,
} from "./support/garden";
import { createProject, inviteColleague, setUpAdministrator, visit } from "./support/people";
import {
  approve,
  confirmSamples,
  decide,
  editText,
  exportApproved,
  giveNote,
  highlight,
  leaveWorkbench,
  onTask,
  openTab,
  taskPane,
} from "./support/review";
import { uploadFolder } from "./support/upload";

test("a coordinator repairs and spot-checks, a second person rechecks, and the batch is approved", async ({
  page,
  server,
  browser,
}) => {
  const batch = await startBatch(page, server, paraphrasedDistillate());
  await expect(page.getByRole("button", { name: "Approve batch" })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Repair 1 quote" }).click();
  await onTask(page, "Not in the source");
  await expect(page.getByRole("region", { name: "The quote", exact: true })).toContainText(
    PARAPHRASE,
  );
  await expect(page.getByRole("region", { name: "The source says" })).toContainText(VERBATIM);
  await expect(highlight(page)).toHaveText(VERBATIM);
  await expect(highlight(page)).toBeInViewport();
  await expectAccessible(page);

  await decide(page, "Enter");
  await confirmSamples(page, "Spot-check", 2);
  await expect(page.getByRole("navigation", { name: "Queue" })).toContainText(
    "3 of 4 done · 1 with a colleague",
  );
  await leaveWorkbench(page);
  await expect(page.getByRole("link", { name: "Invite someone" })).toBeVisible();

  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  await visit(page, batch);
  await page.getByRole("button", { name: "Assign" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Assign" }).click();
  await expect(page.getByText("0 of 1 confirmed; assigned to Reviewer")).toBeVisible();

  await reviewer.reload();
  await expect(reviewer.getByText("1 assigned to you")).toBeVisible();
  await expectAccessible(reviewer);
  await reviewer.getByRole("link", { name: /^Review Batch 1/ }).click();
  await confirmSamples(reviewer, "Recheck", 1);

  await openTab(page, "My queue");
  await expect(page.getByText("Ready to approve")).toBeVisible();
  await page.getByRole("link", { name: "Open batch 1" }).click();
  await approve(page);
  await expect(page.getByText(/Recheck: 1 of 1 drawn .* by Reviewer/)).toBeVisible();

  const files = await exportApproved(page);
  const sourceHash = createHash("sha256").update(gardenFile("sources/GARDEN-01.md")).digest("hex");
  expect(files["distillates/GARDEN-01.distillate.md"]).toBe(faultlessDistillate());
  expect(JSON.parse(files["quotes.json"]).quotes).toContainEqual(
    expect.objectContaining({ quote: VERBATIM, source_sha256: sourceHash }),
  );

  await openTab(page, "Audit");
  await page.getByRole("button", { name: "Check the seals" }).click();
  await expect(page.getByText(/^The seals of all \d+ events hold\.$/)).toBeVisible();
  await expectAccessible(page);
});

test("a lead cites one gap, and labels another and hands it to Layer 2", async ({
  page,
  server,
  browser,
}) => {
  await setUpAdministrator(page, server);
  await createProject(page);
  await uploadFolder(page, GARDEN);
  const lead = await inviteColleague(browser, page, "Lead", ["lead"]);
  await lead.getByRole("link", { name: /^Review Chapter 1/ }).click();

  await onTask(lead, "Citation gap");
  await expect(taskPane(lead)).toContainText("C4 · cites no source");
  await expect(highlight(lead)).toContainText("Every plot holder gives two mornings a year");
  await expect(lead.getByRole("radio", { checked: true })).toHaveCount(0);
  await expectAccessible(lead);
  await decide(lead, "a");

  await expect(taskPane(lead)).toContainText("C5 · GARDEN-07 is not admitted");
  await lead.keyboard.press("4");
  await lead.keyboard.type("No admitted source mentions bees.");
  await lead.keyboard.press("Enter");
  await decide(lead, "h");
  await lead.getByRole("link", { name: "Chapter 1: Your first season" }).click();
  await expect(lead.getByText("cites GARDEN-03, added by a person")).toBeVisible();
  await expectAccessible(lead);

  await lead.getByRole("link", { name: /^In the garden's own trial/ }).click();
  await expect(highlight(lead)).toBeInViewport();
  await lead.getByRole("button", { name: "Flag C1" }).click();
  await giveNote(lead, "The source speaks of one soil only.");
  await lead.getByRole("link", { name: "Flagged by a person" }).click();
  await onTask(lead, "Flagged by a person");
  await expect(taskPane(lead)).toContainText("The source speaks of one soil only.");
  await lead.keyboard.press("/");
  await lead.keyboard.type("heavy clay");
  await lead.keyboard.press("Enter");
  await expect(highlight(lead)).toContainText("Our soil is a heavy clay");
  await lead.keyboard.press("1");
  await lead.keyboard.type("=It overstates the trial.");
  await lead.keyboard.press("Enter");
  await decide(lead, "h");

  await openTab(lead, "Layer 2");
  await expect(lead.getByText("True fabrication. No admitted source mentions bees.")).toBeVisible();
  await lead.getByRole("link", { name: /^C1 · / }).click();
  await expect(highlight(lead)).toContainText("Our soil is a heavy clay");
  await openTab(lead, "Layer 2");
  const json = await exported(lead, /^Claims in Layer 2/, "JSON");
  expect(JSON.parse(json.toString())).toMatchObject([
    { claim_id: "C1", type: "factual", excerpt: expect.stringContaining("heavy clay") },
    { claim_id: "C5", type: "true-fabrication", flag_reason: "No admitted source mentions bees." },
  ]);
});

test("one person takes the example from its first click to approval, by keyboard", async ({
  page,
  server,
}) => {
  await setUpAdministrator(page, server);
  await page.getByRole("button", { name: "Load the example" }).click();
  await page.getByRole("link", { name: "Open the batch" }).click();
  await page.getByRole("link", { name: "Repair 5 quotes" }).click();

  // A changed number, which the finding repeats.
  await onTask(page, "Not in the source");
  await expect(taskPane(page)).toContainText("The finding repeats the 40");
  await page.keyboard.press("Enter");
  await onTask(page, "Repaired");
  await editText(page, (text) => text.replace("- 40 percent", "- 30 percent"));
  await page.keyboard.press("Enter");

  // A paraphrase, then a dropped negation.
  await expect(taskPane(page)).toContainText("kept moist");
  await decide(page, "Enter");
  await expect(taskPane(page)).toContainText("Negation");
  await decide(page, "Enter");

  await expect(taskPane(page)).toContainText("Crushed eggshells");
  await page.keyboard.press("x");
  await giveNote(page);

  await onTask(page, "Too long");
  await page.keyboard.press("s");
  await expect(page.getByRole("application")).toBeFocused();
  for (let word = 0; word < 20; word += 1) await page.keyboard.press("ArrowLeft");
  await decide(page, "Enter");

  await onTask(page, "Incomplete distillate");
  await editText(page, (text) => text.replace("## Leads\n", "## Leads\n\n- None.\n"));
  await onTask(page, "In the source, wrong locator");
  await decide(page, "Enter");
  await onTask(page, "In the source, with a warning");
  await decide(page, "r");
  await confirmSamples(page, "Spot-check", 2);
  await leaveWorkbench(page);

  await page.getByRole("button", { name: "Recheck it myself" }).click();
  await giveNote(page, "I am trying the example alone.");
  await page.getByRole("link", { name: "Recheck 3 quotes" }).click();
  await confirmSamples(page, "Recheck", 3);
  await leaveWorkbench(page);
  await approve(page);
  await expect(page.getByText("6 of 7 met, 1 waived")).toBeVisible();

  const files = await exportApproved(page);
  expect(files["distillates/GARDEN-02.distillate.md"]).toMatch(
    /## Unchecked[^#]*Crushed eggshells/,
  );
  expect(files["distillates/GARDEN-03.distillate.md"]).toContain(
    "only if the rain butts are empty",
  );
  expect(JSON.parse(files["approval.json"]).waivers[0].reason).toBe(
    "I am trying the example alone.",
  );
});

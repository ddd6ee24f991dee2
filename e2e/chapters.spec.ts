import type { Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expectAccessible } from "./support/accessible";
import {
  choose,
  exported,
  openTask,
  readAndSign,
  saveDialog,
  selectWords,
} from "./support/chapter";
import { allowRefusals, expect, test } from "./support/fixtures";
import { GARDEN, gardenFile } from "./support/garden";
import { createProject, inviteColleague, ready, setUpAdministrator, visit } from "./support/people";
import {
  decide,
  giveNote,
  highlight,
  leaveWorkbench,
  onTask,
  openTab,
  taskPane,
} from "./support/review";
import type { TestServer } from "./support/server";
import { uploadFiles, uploadFolder } from "./support/upload";

const SOURCES = Object.fromEntries(
  ["GARDEN-01", "GARDEN-02", "GARDEN-03"].map((id) => [`${id}.md`, gardenFile(`sources/${id}.md`)]),
);

/** Ends on the page of the chapter, once it has been checked. Returns its address. */
async function startChapter(page: Page, server: TestServer, files?: Record<string, string>) {
  await setUpAdministrator(page, server);
  await createProject(page);
  await (files ? uploadFiles(page, { ...SOURCES, ...files }) : uploadFolder(page, GARDEN));
  await page.getByRole("link", { name: "Open the chapter" }).click();
  await expect(page.getByText(/claims against 3 admitted sources/)).toBeVisible();
  return page.url();
}

function claimRow(page: Page, label: string) {
  return page.getByRole("listitem").filter({ has: page.getByText(label, { exact: true }) });
}

async function flagInPass(page: Page, label: string, note: string): Promise<void> {
  await taskPane(page).getByRole("button", { name: label }).click();
  await expect(taskPane(page).locator(`[data-claim="${label}"]`)).toBeVisible();
  await page.keyboard.press("f");
  await giveNote(page, note);
}

async function screenAsLead(lead: Page): Promise<void> {
  await lead.getByRole("link", { name: /^Review Chapter 1/ }).click();
  await onTask(lead, "Citation gap");
  await decide(lead, "a");

  await expect(taskPane(lead)).toContainText("C5 · GARDEN-07 is not admitted");
  await choose(lead, "4", "No source mentions bees.");
  await lead.keyboard.press("x");
  await expect(lead.getByRole("dialog").locator("del")).toContainText("A strip of flowers");
  await expectAccessible(lead);
  await saveDialog(lead, "Reject the claim");

  await onTask(lead, "Weak support");
  await expect(taskPane(lead)).toContainText("The claim says “always” where the evidence says");
  await expect(highlight(lead)).toContainText("split less often");
  await lead.keyboard.press("5");
  await expect(lead.getByRole("button", { name: /^Faithfulness/ })).toContainText("No");
  await choose(lead, "1", "The trial found only fewer splits.");
  await expectAccessible(lead);
  await lead.keyboard.press("r");
  await lead.getByLabel("The chapter should read").fill("Mulched fruit splits less often.");
  await saveDialog(lead, "Save the correction");

  // The checks cannot see the faults of reasoning and context. The manual pass finds them.
  await onTask(lead, "Numbers and dates");
  await flagInPass(lead, "C7", "That heat does not kill roots.");
  await flagInPass(lead, "C8", "That is a bare bed's figure.");
  await expectAccessible(lead);
  await readAndSign(lead);
  await onTask(lead, "Other claims");
  await readAndSign(lead);

  for (const [type, reason] of [
    ["2", "The conclusion does not follow."],
    ["3", "It is about bare beds."],
  ]) {
    await onTask(lead, "Flagged by a person");
    await choose(lead, type!, reason!);
    await decide(lead, "h");
  }
  await leaveWorkbench(lead);
}

test("a chapter goes from upload to sign-off, through a lead and an expert", async ({
  page,
  server,
  browser,
}) => {
  test.slow();
  allowRefusals(400, 422);
  const address = await startChapter(page, server);
  const lead = await inviteColleague(browser, page, "Lead", ["lead"]);
  const expert = await inviteColleague(browser, page, "Expert", ["expert"]);
  await expect(page.getByRole("button", { name: "Close Layer 1" })).toBeDisabled();

  await screenAsLead(lead);
  await lead.getByRole("button", { name: "Close Layer 1" }).click();
  await giveNote(lead, "Two figures need your eye.");
  await expect(lead.getByText("Closed by Lead")).toBeVisible();
  await expectAccessible(lead);

  await openTab(expert, "Layer 2");
  await expert.getByRole("button", { name: /^Take Chapter 1/ }).click();
  await expect(expert.getByText("With you")).toBeVisible();
  await expectAccessible(expert);
  await expert.getByRole("link", { name: "0 of 2 judged" }).click();
  await onTask(expert, "Waits for a verdict");
  await expect(taskPane(expert)).toContainText("Reasoning. The conclusion does not follow.");
  await expert.keyboard.press("i");
  await expect(expert.getByRole("region", { name: "Chapter" }).locator("mark")).toContainText(
    "48 degrees",
  );
  await expert.keyboard.press("q");
  await giveNote(expert, "Which weeds are meant?");
  await expect(taskPane(expert)).toContainText("Contextual. It is about bare beds.");
  await choose(expert, "2", "A mulched bed took less.");
  await expert.keyboard.type("Say 63 litres.");
  await expectAccessible(expert);
  await decide(expert, "Enter");

  await visit(lead, address);
  await lead.getByRole("link", { name: "Answer 2 requests" }).click();
  await onTask(lead, "The expert has a question");
  await expect(taskPane(lead)).toContainText("Which weeds are meant?");
  await lead.keyboard.press("Enter");
  await giveNote(lead, "Bindweed.");
  await onTask(lead, "The expert suggests a change");
  await lead.keyboard.press("r");
  await expect(lead.getByRole("dialog")).toContainText("Say 63 litres.");
  await lead
    .getByLabel("The chapter should read")
    .fill("A mulched bed took about 63 litres a week.");
  await saveDialog(lead, "Save the correction");

  await openTab(expert, "My queue");
  await expert.getByRole("link", { name: /^Review Chapter 1/ }).click();
  await onTask(expert, "Waits for a verdict");
  await expect(taskPane(expert)).toContainText("Bindweed.");
  await choose(expert, "3", "The source says the opposite.");
  await expert.keyboard.type("Take it out.");
  await decide(expert, "Enter");
  await visit(lead, `${address}/review`);
  await onTask(lead, "The expert suggests a change");
  await lead.keyboard.press("x");
  await saveDialog(lead, "Reject the claim");

  // The expert reads the corrected chapter through, and judges a claim that nobody handed on.
  await visit(expert, address);
  await expert.getByRole("link", { name: "Read the chapter" }).click();
  await expect(expert.locator("ins").first()).toHaveText("Mulched fruit splits less often.");
  await expert.getByText("The rent for a plot is 24 pounds a year.").click();
  await expert.getByRole("button", { name: "Give a verdict" }).click();
  await expert.getByRole("radio", { name: /^Accurate/ }).check();
  await expert.getByLabel("Reason", { exact: true }).fill("The rules say so.");
  await saveDialog(expert, "Give this verdict");
  await expect(expert.getByRole("link", { name: "Judged accurate" })).toBeVisible();
  await expectAccessible(expert);

  await expert.getByRole("link", { name: "Back to the chapter’s page" }).click();
  await expert.getByRole("button", { name: "Sign the chapter off" }).click();
  await expert.getByRole("button", { name: "Sign off" }).click();
  await expect(expert.getByRole("dialog")).toContainText("needs all seven points");
  for (const point of await expert.getByRole("dialog").getByRole("checkbox").all())
    await point.check();
  await saveDialog(expert, "Sign off");
  await expect(expert.getByText("Signed off by Expert")).toBeVisible();
  await expectAccessible(expert);

  const corrected = (await exported(expert, "The corrected chapter", "Markdown")).toString();
  expect(corrected).toContain(
    "bare beds. Mulched fruit splits less often. A mulched bed took about 63 litres a week. Before",
  );
  expect(corrected).not.toMatch(/bees|48 degrees/);
  const verdicts = JSON.parse((await exported(expert, "For other tools", "flags.json")).toString());
  expect(verdicts).toMatchObject([
    { claim_id: "C6", status: "accurate" },
    { claim_id: "C7", status: "reject", suggestion: "Take it out." },
    { claim_id: "C8", status: "needs-review" },
  ]);

  await uploadFiles(page, { "chapter-1.md": `${corrected}\nBring gloves.\n` });
  await visit(page, address);
  await expect(page.getByText("Signed off by Expert, but that has lapsed")).toBeVisible();
  await expect(page.getByRole("button", { name: "Close Layer 1" })).toBeEnabled();
});

test("a chapter that cites nothing gets one notice, and its flags are dealt with in bulk", async ({
  page,
  server,
}) => {
  await startChapter(page, server, { "chapter-1.md": gardenFile("chapter-1.md") });
  await expect(page.getByText("This chapter cites no source")).toBeVisible();
  await expect(page.getByRole("link", { name: "Citation gap" })).toHaveCount(0);

  await page.getByRole("link", { name: "See the suggested citations" }).click();
  await expect(page.getByRole("heading", { name: /claims without a citation/ })).toBeVisible();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
  const rent = page.getByRole("listitem").filter({ hasText: "The rent for a plot" });
  await expect(rent).toContainText("The rent is 24 pounds a year for each plot.");
  await rent.getByRole("checkbox", { name: /^Cite GARDEN-03/ }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Add 1 citation" }).click();
  await expect(page.getByText(/^1 of \d+ gaps decided/)).toBeVisible();

  await page.getByLabel("Show", { exact: true }).selectOption("Open citation gaps");
  await expect(page.getByRole("link", { name: /^The rent for a plot/ })).toHaveCount(0);
  await page.getByRole("checkbox", { name: /^Tick all/ }).check();
  await page.getByRole("button", { name: /^Dismiss \d+ flags/ }).click();
  await giveNote(page, "Common knowledge in the garden.");
  await expect(page.getByText(/^(\d+) of \1 gaps decided/)).toBeVisible();
  await expect(page.getByText("No claim matches")).toBeVisible();

  const corrected = (await exported(page, "The corrected chapter", "Markdown")).toString();
  expect(corrected).toMatch(/24 pounds a year\.? \[GARDEN-03\]/);
});

test("selected words are flagged or become a claim, and an unsafe one can only be rejected", async ({
  page,
  server,
}) => {
  const address = await startChapter(page, server);
  await page.getByRole("link", { name: "Read the chapter" }).click();
  await selectWords(page, "Pay it by the first of March");
  await page.getByRole("button", { name: "Flag, or add as a claim" }).click();
  await page.getByRole("button", { name: "Add them as a claim instead" }).click();
  await page.getByLabel("The sources that it cites").fill("GARDEN-03");
  await saveDialog(page, "Save the claim");
  await selectWords(page, "push a finger into the bed");
  await page.getByRole("button", { name: "Flag, or add as a claim" }).click();
  await giveNote(page, "There may be glass in the soil.");
  await expect(
    page.locator("[data-highlight=flagged]").filter({ hasText: "push a finger" }),
  ).toBeVisible();

  await visit(page, address);
  await expect(claimRow(page, "A1")).toContainText("cites GARDEN-03, admitted");
  await claimRow(page, "F1").getByRole("link", { name: "Flagged by a person" }).click();
  await onTask(page, "Flagged by a person");
  await page.keyboard.press("8");
  await expect(
    taskPane(page).getByRole("button", { name: /^(Correct|Dismiss|Hand to)/ }),
  ).toHaveCount(0);
  await choose(page, "3", "It could cut a learner.");
  await page.keyboard.press("x");
  await page.getByRole("button", { name: "Choose other words" }).click();
  await selectWords(page, "Before you fill a can");
  await page.getByRole("button", { name: "The claim stands here" }).click();
  await expect(page.getByRole("dialog").locator("del")).toHaveText("Before you fill a can");
  await saveDialog(page, "Reject the claim");
  await openTask(page, "F1 · rejected");
  await page.keyboard.press("u");
  await onTask(page, "Flagged by a person");
  await expect(taskPane(page)).toContainText("Your decision was undone.");
});

test("verdicts come back in the exported sheet, each shown beside its claim first", async ({
  page,
  server,
}) => {
  const address = await startChapter(page, server);
  for (const label of ["C4", "C5"]) await page.getByLabel(`Tick ${label}`).check();
  await page.getByRole("button", { name: "Hand 2 flags to Layer 2" }).click();
  await page.getByRole("radio", { name: /^True fabrication/ }).check();
  await page.getByRole("dialog").getByRole("textbox").fill("Neither cites a source.");
  await saveDialog(page, "Hand 2 flags to Layer 2");
  await expect(page.getByText("0 of 2 claims judged")).toBeVisible();

  const sheet = await exported(page, /^Claims in Layer 2/, "CSV");
  const [first, second] = parse<Record<string, string>>(sheet, { columns: true, bom: true });
  const filled = [
    { ...first, status: "Accurate", reason: "The rules say so." },
    { ...second, status: "reject", reason: "Nobody counted bees." },
  ];
  await page.getByRole("link", { name: "import the verdicts" }).click();
  await expect(page.getByRole("heading", { name: "Import verdicts" })).toBeVisible();
  await ready(page);
  const buffer = Buffer.from(stringify(filled, { header: true, delimiter: ";" }));
  await page
    .getByLabel("The expert’s file")
    .setInputFiles({ name: "back.csv", mimeType: "text/csv", buffer });
  await expect(page.getByLabel("Import the verdict on C4")).toBeChecked();
  await expect(page.getByLabel("Import the verdict on C5")).toBeDisabled();
  await expect(claimRow(page, "C5")).toContainText(/suggestion/i);
  await expectAccessible(page);
  await page.getByLabel("The expert who gave them").fill("The beekeepers’ expert");
  await page.getByRole("button", { name: "Import the ticked verdicts" }).click();
  await expect(page).toHaveURL(address);
  await expect(claimRow(page, "C4")).toContainText("Judged accurate");
});

test("on a small laptop, the manual pass leads straight to a decision whose fields are in view", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await startChapter(page, server);
  await page.getByRole("link", { name: /^Read \d categories/ }).click();
  await onTask(page, "Numbers and dates");
  await taskPane(page).getByRole("button", { name: "C7" }).click();
  await expect(taskPane(page).locator('[data-claim="C7"]')).toBeVisible();
  await page.keyboard.press("r");
  await onTask(page, "Flagged by a person");
  await expect(taskPane(page)).toContainText("the heap kills the roots");
  await expect(page.getByRole("radio", { name: /^Factual/ })).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Reason, in one line")).toBeInViewport({ ratio: 1 });

  // A click on the task that is open already must leave the keys working.
  await page.getByRole("link", { name: /C7 · / }).click();
  await onTask(page, "Flagged by a person");
});

import type { Page } from "@playwright/test";
import { ARTICLE, CHAIN_SOURCES, CLAIM, weighing } from "@/tests/support/research-cases";
import { startScriptedServer } from "@/tests/support/scripted-server";
import { expectAccessible } from "./support/accessible";
import { saveDialog, selectWords } from "./support/chapter";
import { expect, test } from "./support/fixtures";
import {
  chooseFromMyMenu,
  createProject,
  ready,
  setUpAdministrator,
  visit,
} from "./support/people";
import {
  decide,
  downloaded,
  highlight,
  leaveWorkbench,
  onTask,
  openTab,
  taskPane,
} from "./support/review";
import { uploadFiles } from "./support/upload";

const KEY = "sk-typed-in-0123456789";

async function exportedJson(page: Page) {
  await page.getByRole("button", { name: "Export" }).click();
  return JSON.parse(String(await downloaded(page, page.getByRole("menuitem", { name: "JSON" }))));
}

async function setUpModel(page: Page, url: string): Promise<void> {
  await chooseFromMyMenu(page, "Administration");
  await page.getByRole("link", { name: "Language model" }).click();
  await expect(page.getByText("No model is set up")).toBeVisible();
  await page.getByLabel("Address").fill(url);
  await page.getByLabel("Model", { exact: true }).fill("scripted");
  await page.getByLabel("Key", { exact: true }).fill(KEY);
  await page.getByRole("button", { name: "Test the connection" }).click();
  await expect(page.getByText("It works: scripted")).toBeVisible();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText(/^Text is sent to scripted .* on this machine/)).toBeVisible();
  await expectAccessible(page);
  expect(await (await page.request.get(page.url())).text()).not.toContain(KEY);
}

test("a model is set up, and its evidence for a claim is resumed, reviewed and attached", async ({
  page,
  server,
}) => {
  test.slow();
  const model = await startScriptedServer((request, index) => {
    if (index === 0) return { json: { word: "lantern" } };
    return index === 1 ? { connection: "hang" } : weighing("chain", "All chains snap.")(request);
  });
  try {
    await setUpAdministrator(page, server);
    await createProject(page);
    await uploadFiles(page, {
      ...CHAIN_SOURCES,
      "claims.json": JSON.stringify([{ claim_id: "C1", text: CLAIM, source_id: "" }]),
    });
    const project = page.url().replace(/\/uploads.*/, "");
    await setUpModel(page, model.url);

    await visit(page, project);
    await page
      .getByRole("link", { name: /review/i })
      .first()
      .click();
    await page.getByRole("link", { name: "Gather more" }).click();
    await expect(page.getByText(/will be sent to scripted/)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Gather evidence" }).click();

    await expect.poll(() => model.requests.length).toBe(2);
    await expect(page.getByText("0 of 3.")).toBeVisible();
    await page.getByRole("button", { name: "Cancel the run" }).click();
    await page.getByRole("button", { name: "Resume" }).click();
    await expect(page.getByText("A person must review this set")).toBeVisible();
    await expect(page.getByRole("button", { name: "Attach to the claim" })).toBeDisabled();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Review · 2 left" }).click();
    await onTask(page, "To review");
    await expect(highlight(page)).toContainText("chain");
    await expectAccessible(page);
    await page.keyboard.press("n");
    const queue = page.getByRole("navigation", { name: "Queue" }).getByRole("listitem");
    await expect(queue.first()).toContainText("Q2");
    await expect(taskPane(page).getByRole("status").last()).toHaveText("Saved");
    await decide(page, "Enter");
    await onTask(page, "To review");
    await decide(page, "Enter");
    await leaveWorkbench(page);

    await page.getByRole("button", { name: "Attach to the claim" }).click();
    await expect(page.getByText("Attached", { exact: true })).toBeVisible();
    const { evidence_set: set, log } = await exportedJson(page);
    expect(set).toMatchObject([{ quote_id: "Q2" }, { quote_id: "Q1" }]);
    expect(log.grounding_failures).toMatchObject([{ model_text: "All chains snap." }]);

    await page.getByRole("link", { name: "Read what was asked and answered" }).click();
    await page.locator("summary", { hasText: "Valid" }).click();
    await expect(page.getByText(/"quote_text":"All chains snap."/)).toBeVisible();
    await expectAccessible(page);
    await page.goBack();
    await page.getByRole("link", { name: "Open claim C1" }).click();
    const evidence = page.getByRole("region", { name: "Evidence" });
    await expect(evidence).toContainText("Attached evidence");
    await expect(evidence).toContainText(set[0].quote_text);
  } finally {
    model.stop();
  }
});

test("with no model, an article's speakers are found, corrected and sent on", async ({
  page,
  server,
}) => {
  await setUpAdministrator(page, server);
  await createProject(page);
  await uploadFiles(page, {
    "NEWS.md": ARTICLE,
    "MINUTES.md":
      "We mended 48 punctures this spring. Every spanner came back. Nobody expected a queue.",
  });
  await openTab(page, "Sources");
  await page.getByRole("link", { name: /NEWS/ }).first().click();
  await page.getByRole("link", { name: "Who said what" }).click();
  await expect(page.getByText("No language model is set up")).toBeVisible();
  await ready(page);
  await page.getByLabel("Check its quotes against").selectOption({ index: 1 });
  await expectAccessible(page);
  await page.getByRole("button", { name: "Find who said what" }).click();
  await expect(page.getByText("Not in the record")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Review · 2 left" }).click();
  await onTask(page, "To review");
  await page.keyboard.press("r");
  await expect(highlight(page)).toContainText("48 punctures");
  await expectAccessible(page);
  await decide(page, "d");
  await onTask(page, "To review");
  await expect(highlight(page).first()).toBeVisible();
  await selectWords(page, "expected a queue");
  await page.getByRole("button", { name: "Use these words" }).click();
  await page.getByLabel("Speaker", { exact: true }).fill("The volunteers");
  await saveDialog(page, "Save and accept");
  await leaveWorkbench(page);

  await expect(page.getByRole("link", { name: "The volunteers" })).toBeVisible();
  const { claims } = await exportedJson(page);
  expect(claims).toHaveLength(3);
  expect(claims[2]).toMatchObject({ original_wording: "expected a queue", record_check: "pass" });
  await page.getByRole("button", { name: "Send them to Layer 1" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Paraphrases in NEWS");

  await openTab(page, "Research");
  await expect(page.getByRole("table", { name: "Runs" })).toContainText(
    "3 direct quotes, 1 paraphrase",
  );
  await expectAccessible(page);

  await expect(page).toHaveTitle("Research · Quotegate");
  const whileReplaced = await page.evaluate(() => {
    for (const title of document.querySelectorAll("title")) {
      if (title.text.includes("·")) title.remove();
    }
    return document.title;
  });
  expect(whileReplaced).toBe("Quotegate");
});

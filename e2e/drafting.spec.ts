import type { Page } from "@playwright/test";
import { MISQUOTE, SENTENCES, sourceText } from "@/tests/support/drafts";
import { notesWith, rechecked, SUGGESTION } from "@/tests/support/model-replies";
import {
  startScriptedServer,
  type ScriptedRequest,
  type Turn,
} from "@/tests/support/scripted-server";
import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/fixtures";
import { createProject, setUpAdministrator, visit } from "./support/people";
import {
  approve,
  confirmSamples,
  leaveWorkbench,
  onTask,
  openTab,
  taskPane,
} from "./support/review";
import { uploadFiles } from "./support/upload";

const MISSED = "A worn chain always destroys the sprockets behind it.";
const INVENTED = "Chains last for ever when oiled.";
const CHAPTER = `# Mending bicycles

## Learning Objectives

- Care for a worn chain.

## Repairs

${SENTENCES[1]} [SRC-1]

Try it: wipe your own chain. ${MISSED}
`;

function answer({ data }: ScriptedRequest): Turn {
  const asked = data as object;
  if ("brief" in asked) return { json: notesWith([...SENTENCES.slice(0, 5), MISQUOTE]) };
  if ("paragraphs" in asked) return { json: { claims: [MISSED, INVENTED] } };
  return "passage" in asked ? rechecked("yes") : { json: SUGGESTION };
}

function inDialog(page: Page, button: string): Promise<void> {
  return page.getByRole("dialog").getByRole("button", { name: button, exact: true }).click();
}

async function useModelAt(page: Page, url: string): Promise<void> {
  const from = page.url();
  await visit(page, "/administration/model");
  await page.locator("[name=url]").fill(url);
  await page.locator("[name=model]").fill("scripted");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await visit(page, from);
}

async function draft(page: Page, modelUrl: string): Promise<void> {
  await openTab(page, "Sources");
  await page.getByRole("link", { name: "SRC-1" }).first().click();
  await page.getByRole("button", { name: "Draft a distillate" }).click();
  await expect(page.getByRole("dialog")).toContainText("An administrator can set one up");

  await useModelAt(page, modelUrl);
  await page.getByRole("button", { name: "Draft a distillate" }).click();
  await page.getByLabel("Objective").fill("Teach people to mend a bicycle.");
  await expect(page.getByRole("dialog")).toContainText("will be sent to scripted");
  await expectAccessible(page);
  await inDialog(page, "Draft");
  await expect(page.getByText("5 quotes found in the source, 1 dropped")).toBeVisible();
  await page.getByRole("link", { name: "Go to its batch" }).click();
  await expect(page.getByText("A model’s draft: scripted")).toBeVisible();
}

async function recheckAndApprove(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Check 2 quotes" }).click();
  await confirmSamples(page, "Spot-check", 2);
  await leaveWorkbench(page);
  await expect(page.getByRole("link", { name: "Invite someone" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Ask the model" })).toHaveCount(0);

  const batch = page.url();
  await visit(page, batch.replace(/batches.*/, "rules"));
  await page.getByLabel("The model may recheck").check();
  await page.getByRole("button", { name: "Save the rules" }).click();
  await expect(page.getByText("Saved. Applies to open batches only")).toBeVisible();
  await visit(page, batch);
  await page.getByRole("button", { name: "Ask the model" }).click();
  await inDialog(page, "Recheck 1 quote");
  await page.getByRole("link", { name: "Go to the batch" }).click();
  await approve(page);
  await expect(
    page.getByText("A model, scripted, did 1 recheck in place of a person"),
  ).toBeVisible();
  await expect(page.getByText("A model, scripted, drafted the distillate of SRC-1.")).toBeVisible();
  await expectAccessible(page);
}

async function scanAndSuggest(page: Page): Promise<void> {
  await openTab(page, "Chapters");
  await page.getByRole("link", { name: "Mending bicycles" }).click();
  await page.getByRole("button", { name: "Scan for claims" }).click();
  await inDialog(page, "Scan");
  await page.getByRole("checkbox", { name: MISSED }).check();
  await expect(page.getByText(INVENTED)).toBeHidden();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Add 1 claim" }).click();
  await expect(page.getByText("Added as A1")).toBeVisible();
  await page.getByRole("link", { name: "Go to the chapter" }).click();
  await page.getByRole("link", { name: /^Review · / }).click();
  await onTask(page, /gap/i);

  const pane = taskPane(page);
  await page.keyboard.press("m");
  await inDialog(page, "Ask");
  await expect(pane.getByText(SUGGESTION.reason)).toBeVisible();
  await expect(pane).toContainText(/Possible source.*A model’s suggestion, which decides nothing/s);
  await expect(pane.getByRole("radio", { checked: true })).toHaveCount(0);
  await expect(pane.getByLabel("Reason, in one line")).toHaveValue("");
  await expectAccessible(page);

  await page.reload();
  await expect(pane.getByText("A model’s suggestion")).toBeVisible();
  await expect(pane.getByText(SUGGESTION.reason)).toBeHidden();
}

test("a model drafts, rechecks, scans and suggests, and people see which work was its", async ({
  page,
  server,
}) => {
  test.slow();
  const model = await startScriptedServer(answer);
  try {
    await setUpAdministrator(page, server);
    await createProject(page);
    await uploadFiles(page, { "SRC-1.md": sourceText("SRC-1"), "chapter.md": CHAPTER });
    await draft(page, model.url);
    await recheckAndApprove(page);
    await scanAndSuggest(page);
  } finally {
    model.stop();
  }
});

import type { Browser, Page } from "@playwright/test";
import { distillateText } from "@/tests/support/drafts";
import { ferryReport } from "@/tests/support/pdf";
import { expect } from "./fixtures";
import { createProjectByForm, inviteColleagueByForms, visit } from "./people";
import {
  approve,
  confirmSamples,
  decide,
  exportApproved,
  highlight,
  leaveWorkbench,
  onTask,
} from "./review";
import { uploadFiles } from "./upload";

const FARES = "Children under five travel free of charge.";
const QUOTES = [
  { text: FARES.replace("five", "six"), locator: "p. 42" },
  { text: "The new ramp will be ready by next summer.", locator: "p. 43" },
  { text: "A return journey counts as two crossings.", locator: "p. 41" },
];

/**
 * From a signed-in administrator to an approved batch, through the pages alone: a PDF is uploaded
 * and checked, a quote repaired, samples confirmed by two people, and the result exported.
 */
export async function doTheMainJob(browser: Browser, page: Page): Promise<void> {
  await createProjectByForm(page, "Ferries");
  await uploadFiles(page, {
    "FERRY.pdf": Buffer.from(await ferryReport()),
    "FERRY.distillate.md": distillateText("FERRY", { quotes: QUOTES }),
  });
  await page.getByRole("link", { name: "Open the batch" }).click();
  const repair = page.getByRole("link", { name: "Repair 1 quote" });
  await expect(repair).toBeVisible();
  const batch = page.url();
  await repair.click();
  await onTask(page, "Not in the source");
  await expect(highlight(page)).toHaveText(FARES);

  // The original page is drawn by the installed pdf.js, which the server hands out.
  await expect(page.getByRole("button", { name: "Original" })).toBeVisible();
  await page.keyboard.press("o");
  await expect(page.locator("[data-on-page=passage]").first()).toBeInViewport();
  await page.keyboard.press("o");

  await decide(page, "Enter");
  await confirmSamples(page, "Spot-check", 2);
  await leaveWorkbench(page);

  const reviewer = await inviteColleagueByForms(browser, page, "Reviewer", ["reviewer"]);
  expect(new URL(reviewer.url()).origin).toBe(new URL(batch).origin);
  await reviewer.getByRole("link", { name: /^Review Batch 1/ }).click();
  await confirmSamples(reviewer, "Recheck", 1);

  await visit(page, batch);
  await approve(page);
  expect((await exportApproved(page))["distillates/FERRY.distillate.md"]).toContain(FARES);
}

import type { Locator, Page } from "@playwright/test";
import { distillateText } from "@/tests/support/drafts";
import { ferryReport, makeScan, PAGE } from "@/tests/support/pdf";
import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/fixtures";
import { createProject, setUpAdministrator } from "./support/people";
import { highlight, openTab, taskPane } from "./support/review";
import { uploadFiles } from "./support/upload";

test.beforeEach(async ({ page, server }) => {
  await setUpAdministrator(page, server);
  await createProject(page);
});

const paneOf = (page: Page): Locator => page.getByRole("region", { name: "Source", exact: true });
const sheet = (page: Page, label: string): Locator =>
  paneOf(page).getByRole("img", { name: `Page ${label}` });

/** Opens the workbench on the report's one quote. */
async function review(page: Page, text: string, locator: string): Promise<void> {
  await uploadFiles(page, {
    "FERRY.pdf": Buffer.from(await ferryReport()),
    "FERRY.distillate.md": distillateText("FERRY", { quotes: [{ text, locator }] }),
  });
  await page.getByRole("link", { name: "Open the batch" }).click();
  await page.getByRole("link", { name: /^Review ·/ }).click();
  await expect(taskPane(page)).toContainText(text);
  await expect(paneOf(page).getByRole("button", { name: "Original" })).toBeVisible();
}

/** The share of the page's pixels under an element that are dark. */
function inkUnder(element: Locator): Promise<number> {
  return element.evaluate((box) => {
    const canvas = box.closest("[role=img]")!.querySelector("canvas")!;
    const [own, whole] = [box.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const scale = canvas.width / whole.width;
    const { data } = canvas
      .getContext("2d")!
      .getImageData(
        (own.x - whole.x) * scale,
        (own.y - whole.y) * scale,
        own.width * scale,
        own.height * scale,
      );
    const dark = data.filter((value, at) => at % 4 === 0 && value < 160 && data[at + 3]! > 0);
    return dark.length / (data.length / 4);
  });
}

test("O shows the original page with the passage on it, and the choice is remembered", async ({
  page,
}) => {
  await review(page, "The new ramp will be ready by next summer.", "p. 43");
  const pane = paneOf(page);
  await expect(pane).toContainText("p. 43 · 3 of 3");
  await expect(pane.getByRole("separator", { name: "p. 43", exact: true })).toBeVisible();

  await page.keyboard.press("o");
  const passage = sheet(page, "43").locator("[data-on-page=passage]");
  await expect(passage).toBeInViewport();
  await expect(highlight(page)).toBeHidden();
  await expect.poll(() => inkUnder(passage)).toBeGreaterThan(0.05);
  const [box, whole] = [(await passage.boundingBox())!, (await sheet(page, "43").boundingBox())!];
  expect((box.x - whole.x) / whole.width).toBeCloseTo(72 / PAGE.width, 2);
  await expectAccessible(page);

  await pane.getByRole("button", { name: "Zoom in" }).click();
  await expect
    .poll(async () => (await sheet(page, "43").boundingBox())!.width / whole.width)
    .toBeCloseTo(1.25, 1);
  await pane.getByRole("button", { name: "Previous page" }).click();
  await expect(sheet(page, "42")).toBeVisible();
  await pane.getByLabel("Go to page").fill("41");
  await page.keyboard.press("Enter");
  await expect(pane).toContainText("p. 41 · 1 of 3");
  await pane.getByRole("button", { name: "Back to the passage" }).click();
  await expect(passage).toBeInViewport();

  await page.reload();
  await expect(passage).toBeInViewport();
});

test("a wide pane shows the text beside both pages of a passage that crosses them", async ({
  page,
}) => {
  await page.setViewportSize({ width: 2400, height: 1000 });
  await review(page, "which the inspector had twice recommended in his letters", "pp. 41-42");
  await paneOf(page).getByRole("button", { name: "Original" }).click();
  for (const label of ["41", "42"]) {
    await expect(sheet(page, label).locator("[data-on-page=passage]")).toHaveCount(1);
  }
  await expect(highlight(page)).toBeInViewport();
});

test("a scan is kept, says how to run OCR, and shows its pages", async ({ page }) => {
  await uploadFiles(page, { "SCAN.pdf": Buffer.from(await makeScan()) });
  await openTab(page, "Sources");
  await page.getByRole("link", { name: /SCAN/ }).first().click();
  await expect(page.getByRole("heading", { name: "This PDF has no text" })).toBeVisible();
  await expect(page.getByText(/^ocrmypdf/)).toBeVisible();
  await expect(sheet(page, "1")).toHaveAttribute("aria-busy", "false");
});

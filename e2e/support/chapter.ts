import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { decide, downloaded, taskPane } from "./review";

/** Opens a task from the workbench's queue by its caption, and waits until it is ready for a key. */
export async function openTask(page: Page, caption: string | RegExp): Promise<void> {
  const link = page
    .getByRole("navigation", { name: "Queue" })
    .getByRole("link", { name: caption })
    .first();
  const taskId = (await link.getAttribute("href"))?.replace("?task=", "");
  await link.click();
  await expect(taskPane(page).locator(`[data-task="${taskId}"]`)).toBeVisible();
  await taskPane(page).locator("[data-task]").focus();
}

/** Presses the key of a type or a status, and types the lines that it asks for. */
export async function choose(page: Page, key: string, ...lines: string[]): Promise<void> {
  await page.keyboard.press(key);
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
}

export async function saveDialog(page: Page, button: string): Promise<void> {
  await page.getByRole("dialog").getByRole("button", { name: button }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Reads every claim of the category in view, one key each, and signs it. */
export async function readAndSign(page: Page): Promise<void> {
  const pane = taskPane(page);
  const inView = pane.locator("[data-claim]");
  await expect(pane.locator("[data-task]")).toBeVisible();
  await expect(inView).toBeVisible();
  while (await pane.getByRole("button", { name: "Read, and on to the next" }).isVisible()) {
    const label = await inView.getAttribute("data-claim");
    await page.keyboard.press("Enter");
    await expect(pane.locator(`[data-claim]:not([data-claim="${label}"])`)).toBeVisible();
  }
  await decide(page, "Enter");
}

export async function exported(page: Page, group: string | RegExp, name: string): Promise<Buffer> {
  await page.getByRole("button", { name: "Export" }).click();
  return downloaded(page, page.getByRole("group", { name: group }).getByRole("menuitem", { name }));
}

/** Drags the mouse over these words in the text pane. */
export async function selectWords(page: Page, words: string): Promise<void> {
  const run = page.locator("[data-start]").filter({ hasText: words }).first();
  await run.scrollIntoViewIfNeeded();
  const { from, to } = await run.evaluate((element, wanted) => {
    const start = element.textContent.indexOf(wanted);
    const pointAt = (offset: number) => {
      const range = document.createRange();
      range.setStart(element.firstChild!, offset);
      const { left, top, height } = range.getClientRects()[0]!;
      return { x: left, y: top + height / 2 };
    };
    return { from: pointAt(start), to: pointAt(start + wanted.length) };
  }, words);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "./fixtures";

export function taskPane(page: Page): Locator {
  return page.getByRole("region", { name: "Task", exact: true });
}

export function highlight(page: Page): Locator {
  return page.getByRole("region", { name: "Source", exact: true }).locator("mark").first();
}

/** Waits until the workbench shows a task with this badge and is ready for a key. */
export async function onTask(page: Page, badge: string | RegExp): Promise<void> {
  const pane = taskPane(page);
  await expect(pane.getByRole("heading", { level: 2 }).first()).toHaveText(badge);
  await expect(pane.locator("[data-task]")).toBeFocused();
}

/** Presses a key that decides the task, and waits until it is saved and the task has gone by. */
export async function decide(page: Page, key: string): Promise<void> {
  const pane = taskPane(page);
  const taskId = await pane.locator("[data-task]").getAttribute("data-task");
  await page.keyboard.press(key);
  await expect(pane.locator(`[data-task="${taskId}"]`)).toHaveCount(0);
  await expect(pane.getByRole("status").last()).toHaveText("Saved");
}

/** Fills the dialog that is open and sends it. With no text, it sends what is there. */
export async function giveNote(page: Page, text?: string): Promise<void> {
  const field = page.getByRole("dialog").getByRole("textbox");
  await expect(field).toBeFocused();
  if (text) await field.fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export async function confirmSamples(page: Page, badge: string, count: number): Promise<void> {
  for (let done = 0; done < count; done += 1) {
    await onTask(page, badge);
    await expect(highlight(page)).toBeInViewport();
    await decide(page, "y");
  }
}

export async function leaveWorkbench(page: Page): Promise<void> {
  await expect(taskPane(page)).toContainText("Nothing is left for you here");
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(/\/review/);
}

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole("banner").getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
}

export async function approve(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Approve batch" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Approve", exact: true }).click();
  await expect(page.getByRole("heading", { name: /^Approved by/ })).toBeVisible();
}

export async function downloaded(page: Page, link: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFile(await download.path());
}

export async function exportApproved(page: Page): Promise<Record<string, string>> {
  const link = page.getByRole("link", { name: "Export the approved distillates" });
  const files = Object.entries(unzipSync(await downloaded(page, link)));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** Edits the distillate of the task in view, and saves it. */
export async function editText(page: Page, change: (text: string) => string): Promise<void> {
  await page.keyboard.press("e");
  const editor = page.getByRole("textbox", { name: "The distillate’s text" });
  await expect(editor).toBeFocused();
  await editor.fill(change(await editor.inputValue()));
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

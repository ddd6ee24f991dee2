import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { projectIdOf, visit } from "./people";

type Chosen = Parameters<Page["setInputFiles"]>[1];

export async function openUploadPage(page: Page): Promise<void> {
  await visit(page, `/p/${projectIdOf(page)}/uploads`);
}

export async function choose(
  page: Page,
  button: "Choose files" | "Choose a folder",
  files: Chosen,
): Promise<void> {
  const opening = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await opening).setFiles(files);
}

/** Sends what has been chosen, and waits until its report is complete. */
export async function sendUpload(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^Upload [\d,]+ files?$/ }).click();
  await page.waitForURL(/\/uploads\/[^/?]+$/);
  const ending = page.getByRole("status").filter({ hasText: /^(Finished|Needs an answer)$/ });
  await expect(ending).toBeVisible({ timeout: 90_000 });
}

/** Uploads a folder to the project that `page` is in, and ends on its report. */
export async function uploadFolder(page: Page, folder: string): Promise<void> {
  await openUploadPage(page);
  await choose(page, "Choose a folder", folder);
  await sendUpload(page);
}

/** Uploads files by name to the project that `page` is in, and ends on their report. */
export async function uploadFiles(
  page: Page,
  files: Record<string, string | Buffer>,
): Promise<void> {
  await openUploadPage(page);
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await choose(page, "Choose files", chosen);
  await sendUpload(page);
}

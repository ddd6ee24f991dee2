import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { createProject, setUpAdministrator } from "./people";
import type { TestServer } from "./server";
import { uploadFiles } from "./upload";

export const GARDEN = fileURLToPath(new URL("../../examples/community-garden", import.meta.url));

export function gardenFile(path: string): string {
  return readFileSync(`${GARDEN}/${path}`, "utf8");
}

export const PARAPHRASE =
  "Beds watered early in the day kept moist for longer than those watered at midday.";
export const VERBATIM =
  "Beds watered early in the morning stayed damp for longer than beds watered at midday.";

/** The example's first distillate, with the paraphrase as its only fault. */
export function paraphrasedDistillate(): string {
  return gardenFile("distillates/GARDEN-01.distillate.md")
    .replaceAll("40 percent", "30 percent")
    .replace("Why we counted > paragraph 2", "What to make of it > paragraph 1");
}

export function faultlessDistillate(): string {
  return paraphrasedDistillate().replace(PARAPHRASE, VERBATIM);
}

/** Ends on the page of a batch of five quotes, in a new project. Returns its address. */
export async function startBatch(
  page: Page,
  server: TestServer,
  distillate: string,
): Promise<string> {
  await setUpAdministrator(page, server);
  await createProject(page);
  await uploadFiles(page, {
    "GARDEN-01.md": gardenFile("sources/GARDEN-01.md"),
    "GARDEN-01.distillate.md": distillate,
  });
  await page.getByRole("link", { name: "Open the batch" }).click();
  await expect(page.getByRole("link", { name: /^Review ·/ })).toBeVisible();
  return page.url();
}

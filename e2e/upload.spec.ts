import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import {
  CHAPTER,
  CLAIMS,
  distillateText,
  PARAPHRASE,
  sourceText,
  zipOf,
} from "@/tests/support/upload-files";
import { expectAccessible } from "./support/accessible";
import { allowConsoleError, expect, test } from "./support/fixtures";
import { createProject, inviteColleague, setUpAdministrator } from "./support/people";
import { choose, openUploadPage, sendUpload, uploadFiles } from "./support/upload";

test.beforeEach(async ({ page, server }) => {
  await setUpAdministrator(page, server);
  await createProject(page);
});

function rowOf(page: Page, path: string): Locator {
  return page
    .getByRole("region", { name: "Files" })
    .getByRole("listitem")
    .filter({ hasText: path });
}

async function openSources(page: Page): Promise<void> {
  await page.getByRole("banner").getByRole("link", { name: "Sources" }).click();
}

test("a zip is unpacked and checked, and a source without a distillate joins the batch", async ({
  page,
}) => {
  const zip = zipOf({
    "sources/SRC-001.md": sourceText("SRC-001"),
    "sources/SRC-002.md": sourceText("SRC-002"),
    "SRC-001.distillate.md": distillateText("SRC-001", PARAPHRASE),
    "chapter-1.md": CHAPTER,
    "claims.json": CLAIMS,
    "empty.md": "",
  });
  await uploadFiles(page, { "tools.zip": zip });

  await expect(rowOf(page, "SRC-001.distillate.md")).toContainText("1 fails");
  await expect(rowOf(page, "claims.json")).toContainText("1 citation gap");
  await expect(rowOf(page, "empty.md")).toContainText("Refused");
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: "SRC-002" }).check();
  await page.getByRole("button", { name: "Include in Batch 1" }).click();
  await expect(page.getByRole("region", { name: "Its batch" })).toContainText("has 2 sources");
  await expect(page.getByRole("link", { name: "Open the batch" })).toBeVisible();
});

test("a reviewer's pasted source is a candidate until a coordinator admits it", async ({
  page,
  browser,
}) => {
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  await openUploadPage(reviewer);
  await reviewer.getByRole("button", { name: "Paste text" }).click();
  await reviewer.getByLabel("Text", { exact: true }).fill("Keep <img src=x> tags & rakes dry.");
  await reviewer.getByLabel("Name").fill("SRC-009");
  await reviewer.getByRole("button", { name: "Add to the upload" }).click();
  await expectAccessible(reviewer);
  await sendUpload(reviewer);
  await expect(rowOf(reviewer, "SRC-009.md")).toContainText("SRC-009, candidate");

  await openSources(page);
  await page.getByRole("checkbox", { name: "Tick SRC-009" }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Admit 1 source" }).click();
  await expect(page.getByRole("row", { name: /SRC-009/ })).toContainText("Admitted");

  await page.getByRole("link", { name: "SRC-009" }).click();
  const text = page.getByRole("document", { name: "Text of SRC-009" });
  await expect(text).toContainText("tags & rakes dry.");
  await expect(text.locator("img")).toHaveCount(0);
  await expectAccessible(page);
});

test("a draft taken for a source is corrected to a chapter, and is no longer admitted", async ({
  page,
}) => {
  await uploadFiles(page, { "draft.md": "# Keeping tools\n\nSharpen the blade.\n" });
  await page.getByRole("button", { name: "Change what draft.md is" }).click();
  await page.getByRole("radio", { name: /^Chapter/ }).check();
  await expect(page.getByRole("dialog")).toContainText("will be withdrawn");
  await page.getByRole("button", { name: "Change it" }).click();
  await expect(rowOf(page, "draft.md")).toContainText("Chapter · Keeping tools");

  await openSources(page);
  await expect(page.getByRole("row", { name: /draft/ })).toContainText("Withdrawn");
});

test("an upload carries on after a dropped connection, sending only what is missing", async ({
  page,
}) => {
  allowConsoleError(/ERR_FAILED/);
  let requests = 0;
  await page.route("**/api/upload?*", (route) =>
    ++requests === 1 ? route.abort() : route.continue(),
  );
  await openUploadPage(page);
  const files = ["A", "B"].map((id) => ({
    name: `${id}.md`,
    mimeType: "text/markdown",
    buffer: Buffer.from(sourceText(id)),
  }));
  await choose(page, "Choose files", files);
  await page.getByRole("button", { name: "Upload 2 files" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("was not sent");

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("link", { name: "Added 2" })).toBeVisible();
  expect(requests).toBe(3);
});

test("a source of over 30 MB arrives whole, and its pane draws a few pages of it", async ({
  page,
}) => {
  const paragraph = "The tide came in over the flats and went out again. ".repeat(650_000);
  const file = Buffer.from(`${paragraph}Here the log ends.`);
  expect(file.length).toBeGreaterThan(30 * 1024 * 1024);
  await uploadFiles(page, { "log.txt": file });

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download log.txt" }).click();
  expect((await readFile(await (await downloading).path())).equals(file)).toBe(true);

  allowConsoleError(/ERR_FAILED/);
  await page.route("**/readWindow", (route) => route.abort());
  await rowOf(page, "log.txt").getByRole("link", { name: "log", exact: true }).click();
  const pane = page.getByRole("region", { name: "Source" });
  await expect(pane.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/readWindow");
  await pane.getByRole("button", { name: "Try again" }).click();
  await expect(pane).toContainText("The tide came in");

  await pane.getByRole("searchbox").fill("log ends");
  await expect(pane.getByText("log ends", { exact: true })).toBeInViewport();
  expect((await pane.innerText()).length).toBeLessThan(40_000);
});

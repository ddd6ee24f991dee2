import type { Page } from "@playwright/test";
import { distillateText, instruction, quote, SENTENCES, sourceText } from "@/tests/support/drafts";
import { makeScan } from "@/tests/support/pdf";
import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/fixtures";
import { createProject, setUpAdministrator } from "./support/people";
import { giveNote, highlight, openTab } from "./support/review";
import { uploadFiles } from "./support/upload";

test.beforeEach(async ({ page, server }) => {
  await setUpAdministrator(page, server);
  await createProject(page);
});

async function openSource(page: Page, label: string): Promise<void> {
  await openTab(page, "Sources");
  await page.getByRole("link", { name: label }).first().click();
}

test("a source's flags hold up its batch until a person has decided each", async ({ page }) => {
  const planted = [`<!-- ${instruction("bakery")} -->`, instruction("workshop")];
  await uploadFiles(page, {
    "SRC-1.md": sourceText("SRC-1", [...SENTENCES, ...planted]),
    "SRC-1.distillate.md": distillateText("SRC-1"),
  });
  await page.getByRole("link", { name: "Open the batch" }).click();
  await page.getByRole("link", { name: "Decide 2 flags on SRC-1" }).click();
  await expect(page.getByRole("blockquote")).toHaveText(instruction("bakery"));
  await expectAccessible(page);

  await page.getByRole("button", { name: "Aimed at a model" }).click();
  await giveNote(page, "It asks for praise.");
  await expect(highlight(page)).toHaveText(instruction("workshop"));
  await page.getByRole("button", { name: "Harmless" }).click();
  await expect(page.getByText("2 of 2 decided")).toBeVisible();
  await expect(page.getByText("This version holds text aimed at a model")).toBeVisible();
  // The button has gone, and the focus has stayed near it.
  await expect(page.locator("main :focus")).toContainText("2 of 2 decided");

  await page.getByRole("link", { name: /^Batch 1/ }).click();
  await expect(page.getByText("2 of 2 decided, 1 aimed at a model")).toBeVisible();
});

test("a scan's quote is checked once a text is attached and admitted", async ({ page }) => {
  await uploadFiles(page, {
    "SCAN.pdf": Buffer.from(await makeScan()),
    "SCAN.distillate.md": distillateText("SCAN", { quotes: [quote(1, { locator: "p. 1" })] }),
  });
  await page.getByRole("link", { name: "Open the batch" }).click();
  await expect(page.getByText("1 cannot be checked").first()).toBeVisible();

  await openSource(page, "SCAN");
  await page.getByRole("button", { name: "Attach a text file" }).click();
  const typed = { name: "typed.txt", mimeType: "text/plain", buffer: Buffer.from(SENTENCES[0]) };
  await page.getByLabel("Text file", { exact: true }).setInputFiles(typed);
  await page.getByRole("button", { name: "Attach", exact: true }).click();
  await expect(page.getByText("This text was attached by a person")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Admit version 2" }).click();
  await expect(page.getByText("Version 2 is a candidate")).toBeHidden();

  await page.getByRole("link", { name: /^Batch 1/ }).click();
  await expect(page.getByText("1 of 1 are in their source")).toBeVisible();
});

test("tiers are imported from a table, and a tier and a title are edited", async ({ page }) => {
  await uploadFiles(page, {
    "SRC-1.md": sourceText("SRC-1"),
    "tiers.csv": "Source;Tier;Rationale\r\nSRC-1;4;A noticeboard\r\n",
  });
  await openTab(page, "Sources");
  await expect(page.getByText(/more than a quarter/)).toBeVisible();
  await openSource(page, "SRC-1");
  await expect(page.getByText("A noticeboard")).toBeVisible();

  await page.getByRole("button", { name: "Set the tier" }).click();
  await page.getByRole("dialog").getByRole("combobox").selectOption("1");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: "Edit details" }).click();
  await page.getByLabel("Title").fill("A year in the workshop");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("A year in the workshop");

  await openTab(page, "Sources");
  await expect(page.getByRole("row", { name: /A year in the workshop/ })).toBeVisible();
  await expect(page.getByText(/more than a quarter/)).toBeHidden();
});

test("nothing in a saved page runs or loads", async ({ page }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await uploadFiles(page, {
    "PAGE.html": `<h1>Workshop</h1><script>document.title = "It ran"</script>
      <img src="/planted.png"><p>${SENTENCES[0]} &lt;b&gt;Not bold&lt;/b&gt;</p>`,
  });
  await openSource(page, "PAGE");
  await expect(page.getByText(`${SENTENCES[0]} <b>Not bold</b>`)).toBeVisible();
  await expect(page).not.toHaveTitle("It ran");
  expect(requested.filter((url) => url.includes("planted"))).toEqual([]);
});

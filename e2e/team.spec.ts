import { distillateText, MISQUOTE, quote, sourceText } from "@/tests/support/drafts";
import { htmlPage, serveSite } from "@/tests/support/site";
import { expectAccessible } from "./support/accessible";
import { allowRefusals, expect, test } from "./support/fixtures";
import { createProject, inviteColleague, setUpAdministrator } from "./support/people";
import { giveNote, highlight, onTask, openTab, taskPane } from "./support/review";
import { uploadFiles } from "./support/upload";

test("a site is crawled, a colleague sees it come, its words are found, and a question reaches an inbox", async ({
  page,
  server,
  browser,
}) => {
  test.slow();
  allowRefusals(400);
  const site = await serveSite({
    "/robots.txt": "User-agent: *\nDisallow: /staff",
    "/": htmlPage("Our customers", "They all ride.", ["/acme", "/gone", "/staff"]),
    "/acme": htmlPage("Acme Couriers", "Acme runs forty bicycles."),
  });
  try {
    await setUpAdministrator(page, server);
    await createProject(page);
    await openTab(page, "Sources");
    const sources = page.url();
    const colleague = await inviteColleague(browser, page, "Colleague", ["reviewer"]);
    await openTab(colleague, "Sources");
    await colleague.getByRole("button", { name: "Add by address" }).focus();
    await page.getByRole("button", { name: "Add by address" }).click();
    await page.getByLabel("Addresses").fill("Our customers");
    await page.getByRole("button", { name: "Fetch" }).click();
    await expect(page.getByText("“Our customers” is not a web address")).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Addresses").fill(site.origin);
    await page.getByRole("button", { name: "Fetch" }).click();
    await expect(page.getByText("An administrator can allow this host")).toBeVisible();
    expect(site.requests).toEqual([]);

    await page.goto("/administration");
    await page.getByRole("link", { name: "Fetching from the web" }).click();
    await page.getByLabel("Allowed hosts").fill(site.host);
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("Saved")).toBeVisible();
    await expectAccessible(page);

    await page.goto(sources);
    await openTab(page, "Upload");
    await page.getByRole("button", { name: "Add by address" }).click();
    await page.getByLabel("A whole site").check();
    await page.getByLabel("Start at").fill(site.origin);
    await page.getByRole("button", { name: "Fetch" }).click();
    await expect(page.getByText("2 new sources, 2 left out, 1 failed")).toBeVisible();
    await expect(page.getByText("robots.txt asks programs not to read it")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Admit the 2 candidates on this page" }).click();
    await expect(page.getByText("Admitted", { exact: true })).toHaveCount(2);

    await expect(colleague.getByText("Acme Couriers")).toBeVisible();
    await expect(colleague.getByRole("button", { name: "Add by address" })).toBeFocused();

    await page.keyboard.press("Control+k");
    await page.keyboard.type("acme");
    await expect(page.getByRole("option")).toHaveCount(2);
    await expectAccessible(page);
    await page.getByRole("combobox").fill("bicycles FORTY");
    await expect(page.getByText("1 result.")).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(highlight(page)).toHaveText("forty bicycles");
    await expect(page.getByRole("link", { name: `${site.origin}/acme` })).toBeVisible();
    site.routes["/acme"] = htmlPage("Acme Couriers", "Acme runs fifty bicycles.");
    await page.getByRole("button", { name: "Fetch again" }).click();
    await page.getByRole("button", { name: "Fetch", exact: true }).click();
    await expect(page.getByText("It is version 2.")).toBeVisible();

    await uploadFiles(page, {
      "SRC-1.md": sourceText("SRC-1"),
      "SRC-1.distillate.md": distillateText("SRC-1", { quotes: [quote(2, { text: MISQUOTE })] }),
    });
    await page.getByRole("link", { name: "Open the batch" }).click();
    await page.getByRole("link", { name: /^Review ·/ }).click();
    await onTask(page, /./);
    await page.keyboard.press("c");
    await giveNote(page, "@Colleague, was it 48 or 84?");
    await colleague.getByRole("link", { name: "Inbox, 1 unread" }).click();
    await expect(colleague.getByText("was it 48 or 84?")).toBeVisible();
    await expectAccessible(colleague);
    await colleague.getByRole("link", { name: /^Coordinator named you/ }).click();
    await onTask(colleague, /./);
    await expect(colleague.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();

    await page.keyboard.press("c");
    await page.keyboard.type("Half a thou");
    await colleague.keyboard.press("c");
    await giveNote(colleague, "The source says 48.");
    await expect(taskPane(page)).toContainText("The source says 48.");
    await page.keyboard.type("ght");
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("Half a thought");
  } finally {
    site.close();
  }
});

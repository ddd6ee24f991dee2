import type { Locator, Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { confirms, relationsScript } from "@/tests/support/relations-model";
import { startScriptedServer } from "@/tests/support/scripted-server";
import { htmlPage, serveSite } from "@/tests/support/site";
import { expectAccessible } from "./support/accessible";
import { allowRefusals, expect, test } from "./support/fixtures";
import { createProject, setUpAdministrator } from "./support/people";
import {
  decide,
  downloaded,
  highlight,
  leaveWorkbench,
  onTask,
  openTab,
  taskPane,
} from "./support/review";

const HARBOUR = "Harbour Clinic runs its payroll on Ledgerly.";
const RENEWAL = "Harbour Clinic Ltd renewed Ledgerly for three years.";
const HEADLINE = "Closing the books with Ledgerly";
const TESTIMONIAL = "We close in two days now, says the finance team at Birch Foods.";
const AWARD = "Alder Bank named Ledgerly its tool of the year.";

const PAGES = {
  "/": htmlPage("Our customers", `${RENEWAL} Many hospitals like Ledgerly. ${AWARD}`, [
    "/harbour",
    "/birch",
  ]),
  "/harbour": htmlPage("Payroll in an hour", `${HARBOUR} It has four sites.`),
  "/birch": htmlPage(HEADLINE, TESTIMONIAL),
};

const YES_VOTES: Record<string, number> = { Birch: 3, Alder: 1 };

const script = relationsScript({
  proposals: [
    ["Harbour Clinic Ltd", RENEWAL],
    ["hospitals", "Many hospitals like Ledgerly."],
    ["Alder Bank", AWARD],
    ["Harbour Clinic", HARBOUR],
    ["Birch Foods", TESTIMONIAL],
    ["Elm Motors", "Elm Motors has forty sites on it.", HARBOUR],
  ].map(([subject, quote, on]) => {
    return { subject: subject!, quote: quote!, on, object: "Ledgerly", evidenceType: "case study" };
  }),
  referent: () => confirms(HEADLINE),
  vote: (claim, judge) => judge < (YES_VOTES[claim.split(" ")[0]!] ?? Infinity),
});

async function administer(page: Page, path: string, fields: Record<string, string>): Promise<void> {
  await page.goto(`/administration/${path}`);
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved")).toBeVisible();
}

test("a crawl of a site becomes a reviewed list of who uses a product", async ({
  page,
  server,
}) => {
  // The estimate is refused while the form is not yet filled in.
  allowRefusals(400);
  const [site, model] = [await serveSite(PAGES), await startScriptedServer(script)];
  const row = (subject: string): Locator =>
    page.getByRole("listitem", { name: `${subject} uses Ledgerly` });
  try {
    await setUpAdministrator(page, server);
    await createProject(page);
    const project = page.url();
    await administer(page, "model", { Address: model.url, Model: "scripted" });
    await administer(page, "fetching", { "Allowed hosts": site.host });

    await page.goto(project);
    await openTab(page, "Research");
    await page.getByRole("link", { name: "Find relationships" }).click();
    await page.getByLabel("Object", { exact: true }).fill("Ledgerly");
    await page.getByLabel("A whole site").check();
    await page.getByLabel("Start at").fill(site.origin);
    await page.getByLabel("Most pages", { exact: true }).fill("10");
    await expect(page.getByRole("group", { name: "Estimate" })).toContainText("About 120 calls");
    await page.getByText("What counts", { exact: true }).click();
    await page.getByText("How strict to be").click();
    await page.getByRole("button", { name: "Add a question" }).click();
    await page.getByLabel("Question 6", { exact: true }).fill("Does {subject} pay for it?");
    await page.getByText("Keep this as a template").click();
    await page.getByLabel("Template’s name").fill("Paying customers");
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Template", { exact: true })).toHaveValue("Paying customers");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Find relationships" }).click();

    await expect(row("Harbour Clinic Ltd")).toContainText("1 more quote", { timeout: 30_000 });
    await expect(row("Elm Motors")).toContainText("Quote not on the page");
    await expect(page.getByText("A quote shows only that the page claimed it")).toBeVisible();
    await expect(page.getByRole("region", { name: "What each step kept" })).toContainText(
      "Candidates 6",
    );
    await expectAccessible(page);

    await page.getByRole("link", { name: "Review · 1 left" }).click();
    await onTask(page, "Does the page show that Birch Foods uses Ledgerly?");
    await expect(highlight(page)).toBeInViewport();
    await expect(page.getByText("3 of 5 yes")).toBeHidden();
    await page.keyboard.press("v");
    await page.getByText("3 of 5 yes").click();
    await expect(page.getByText("Does Birch Foods pay for it?")).toBeVisible();
    await expectAccessible(page);
    await taskPane(page).locator("[data-task]").focus();
    await decide(page, "Enter");
    await leaveWorkbench(page);

    await page.getByRole("link", { name: "Voted down: 1 rejected" }).click();
    await expect(row("Birch Foods")).toHaveCount(0);
    await row("Alder Bank").getByRole("link", { name: "See it on the page" }).click();
    await onTask(page, "Does the page show that Alder Bank uses Ledgerly?");
    await page.keyboard.press("a");
    await expect(taskPane(page)).toContainText("Accepted by a person");
    await expect(taskPane(page).getByRole("status").last()).toHaveText("Saved");
    await page.keyboard.press("d");
    await expect(taskPane(page)).toContainText("Rejected by a person");
    await expect(taskPane(page).getByRole("status").last()).toHaveText("Saved");
    await page.goBack();
    await expect(page.getByRole("row", { name: /^1 of 5 votes/ })).toContainText("1 of 2, 50%");

    await page.getByRole("button", { name: "Export" }).click();
    const csv = await downloaded(
      page,
      page.getByRole("menuitem", { name: "Accepted only, as CSV" }),
    );
    expect(parse(csv, { columns: true, bom: true })).toMatchObject([
      {
        subject: "Birch Foods",
        quote: TESTIMONIAL,
        supporting_sentence: HEADLINE,
        confidence: "0.60",
      },
      { subject: "Harbour Clinic Ltd", quote: RENEWAL, url: `${site.origin}/` },
      { subject: "Harbour Clinic Ltd", quote: HARBOUR, url: `${site.origin}/harbour` },
    ]);
    await page.getByRole("link", { name: "See what was fetched" }).click();
    await expect(page.getByRole("link", { name: "Payroll in an hour" })).toBeVisible();
  } finally {
    site.close();
    model.stop();
  }
});

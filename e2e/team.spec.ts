import { htmlPage, serveSite } from "@/tests/support/site";
import { allowRefusals, expect, test } from "./support/fixtures";
import { createProject, setUpAdministrator } from "./support/people";
import { expectAccessible, highlight, openTab } from "./support/review";

test("a site is crawled once its host is allowed, its words are found, and a change is a version", async ({
  page,
  server,
}) => {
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
  } finally {
    site.close();
  }
});

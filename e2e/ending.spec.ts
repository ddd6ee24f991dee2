import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/fixtures";
import { faultlessDistillate, startBatch } from "./support/garden";
import { chooseFromMyMenu, createProject, setUpAdministrator } from "./support/people";
import { openTab } from "./support/review";

test("a coordinator archives a project, restores it, and deletes it by typing its name", async ({
  page,
  server,
}) => {
  await setUpAdministrator(page, server);
  await createProject(page, "Gardeners’ handbook");
  await chooseFromMyMenu(page, "Rules");
  const upload = page.getByRole("banner").getByRole("link", { name: "Upload" });

  await page.getByRole("button", { name: "Archive the project" }).click();
  await expect(page.getByText("This project is archived.")).toBeVisible();
  await expect(page.getByLabel("Project name")).toBeDisabled();
  await expect(upload).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Restore the project" }).click();
  await expect(upload).toBeVisible();

  await page.getByRole("button", { name: "Delete the project" }).click();
  await page.getByLabel(/to confirm$/).fill("Gardeners' handbook");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Delete it for everyone" }).click();
  await expect(page.getByRole("heading", { name: "Welcome to Quotegate" })).toBeVisible();
});

test("a coordinator purges a source, and only its hash and the log's seals are left", async ({
  page,
  server,
}) => {
  await startBatch(page, server, faultlessDistillate());
  await openTab(page, "Sources");
  await page.getByRole("link", { name: "GARDEN-01", exact: true }).click();
  const hash = await page.locator("details code").textContent();

  await page.getByRole("button", { name: "Purge the source" }).click();
  await page.getByLabel("Reason").fill("Its author took back her consent.");
  await page.getByLabel(/to confirm$/).fill("GARDEN-01");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Purge it for good" }).click();
  await expect(page.getByText("It has been erased")).toBeVisible();
  await expect(page.locator("code")).toHaveText(hash!);
  await expectAccessible(page);

  await openTab(page, "Audit");
  await expect(page.getByText("Source GARDEN-01 purged")).toBeVisible();
  await page.getByRole("button", { name: "Check the seals" }).click();
  await expect(page.getByText(/^The seals of all \d+ events hold/)).toBeVisible();
});

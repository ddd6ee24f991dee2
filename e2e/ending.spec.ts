import { expect, test } from "./support/fixtures";
import { chooseFromMyMenu, createProject, setUpAdministrator } from "./support/people";
import { expectAccessible } from "./support/review";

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

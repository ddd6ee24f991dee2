// Pages that are empty, failing or before the sign-in. awkward-text.spec.ts sweeps the full ones.
import { expectAccessibleEverywhere } from "./support/accessible";
import { allowRefusals, expect, newVisitor, test } from "./support/fixtures";
import { projectPages } from "./support/pages";
import { createProject, setUpAdministrator, submitSignIn, visit } from "./support/people";

test("the pages before the sign-in pass axe, with their refusals", async ({
  page,
  browser,
  server,
}) => {
  allowRefusals(400, 401, 404);
  await page.goto(server.setupUrl);
  await expectAccessibleEverywhere(page);
  await setUpAdministrator(page, server);
  await expectAccessibleEverywhere(page);

  const stranger = await newVisitor(browser);
  for (const address of ["/reference", "/invitation/gone", "/reset/gone", "/nowhere", "/sign-in"]) {
    await stranger.goto(address);
    await expect(stranger.getByRole("heading", { level: 1 })).toBeVisible();
    await expectAccessibleEverywhere(stranger);
  }
  await submitSignIn(stranger, "Coordinator", "not the password");
  await expect(stranger.getByRole("main").getByRole("alert")).toBeVisible();
  await expectAccessibleEverywhere(stranger);
});

test("every page of an empty project passes axe, and so does one that is not there", async ({
  page,
  server,
}) => {
  await setUpAdministrator(page, server);
  const projectId = await createProject(page);
  for (const address of [...projectPages(projectId), `/p/${projectId}/batches/gone`]) {
    await visit(page, address);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectAccessibleEverywhere(page);
  }
});

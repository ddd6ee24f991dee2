import { allowRefusals, expect, newVisitor, test } from "./support/fixtures";
import {
  chooseFromMyMenu,
  createProject,
  createProjectByForm,
  inviteColleague,
  inviteColleagueByForms,
  makeInvitation,
  projectIdOf,
  ready,
  setUpAdministrator,
  submitSignIn,
  tickRoles,
  visit,
} from "./support/people";

test.beforeEach(async ({ page, server }) => {
  await setUpAdministrator(page, server);
  await createProject(page, "Handbook");
});

test("the project switcher leads to the example, which loads in one click", async ({ page }) => {
  await page.getByRole("button", { name: "Project: Handbook" }).click();
  await page.getByRole("menuitem", { name: "New project, or the example" }).click();
  await page.getByRole("button", { name: "Load the example" }).dblclick();
  await expect(page).toHaveURL(/\/p\/[^/]+\/uploads\/[^/]+$/);

  await page.getByRole("button", { name: /^Project:.*example/ }).click();
  await expect(page.getByRole("menuitem", { name: "(example)" })).toHaveCount(1);
});

test("an invitation warns that it is local, and stops working when revoked", async ({
  page,
  browser,
}) => {
  await chooseFromMyMenu(page, "Members");
  await page.getByRole("button", { name: "Invite someone" }).click();
  await page.getByLabel("Who is it for?").fill("Second reviewer");
  await page.getByRole("button", { name: "Make the link" }).click();
  await expect(page.getByText("Only this computer can open this link")).toBeVisible();
  await expect(page.getByText("--host 0.0.0.0")).toBeVisible();
  const link = await page.getByLabel("Invitation link").inputValue();
  await page.getByRole("button", { name: "Done" }).click();

  const visitor = await newVisitor(browser);
  await visitor.goto(link);
  await expect(visitor.getByRole("heading", { name: "Join Handbook" })).toBeVisible();
  await page.getByRole("button", { name: "Revoke the invitation for Second reviewer" }).click();
  await expect(page.getByText("Second reviewer")).toBeHidden();
  await visitor.reload();
  await expect(visitor.getByRole("heading", { name: "no longer works" })).toBeVisible();
});

/** Runs in the page. It answers before the paint, which is sooner than anyone could leave. */
function cookiesOnceUploadShows(): Promise<string> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const links = [...document.querySelectorAll("header a")];
      if (links.some((link) => link.textContent.includes("Upload"))) resolve(document.cookie);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

test("someone with an account signs in to join, then switches between projects", async ({
  page,
  browser,
}) => {
  const handbook = projectIdOf(page);
  await inviteColleagueByForms(browser, page, "Lead", ["lead"]);
  const course = await createProjectByForm(page, "Course");
  const link = await makeInvitation(page, "Lead", ["viewer"]);

  const lead = await newVisitor(browser);
  await lead.goto(link);
  await lead.getByRole("link", { name: "Sign in to join" }).click();
  await submitSignIn(lead, "Lead");
  await lead.getByRole("button", { name: "Join the project" }).click();
  await expect(lead).toHaveURL(`/p/${course}`);
  await ready(lead);
  const upload = lead.getByRole("banner").getByRole("link", { name: "Upload" });
  await expect(upload).toBeHidden();

  await lead.getByRole("button", { name: "Project: Course" }).click();
  const cookiesOnArrival = lead.evaluate(cookiesOnceUploadShows);
  await lead.getByRole("menuitem", { name: "Handbook" }).click();
  await expect(upload).toBeVisible();
  expect(await cookiesOnArrival).toContain(handbook);
  await lead.goto("/");
  await expect(lead).toHaveURL(`/p/${handbook}`);
});

test("new roles and a removal hold on the next request", async ({ page, browser }) => {
  allowRefusals(404, 409);
  const colleague = await inviteColleague(browser, page, "Colleague", ["viewer"]);
  await chooseFromMyMenu(page, "Members");

  await page.getByRole("button", { name: "Manage Coordinator" }).click();
  await tickRoles(page, ["reviewer"]);
  await page.getByRole("button", { name: "Save roles" }).click();
  await expect(page.getByText("A project needs a coordinator.")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();

  await page.getByRole("button", { name: "Manage Colleague" }).click();
  await tickRoles(page, ["lead", "expert"]);
  await page.getByRole("button", { name: "Save roles" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await colleague.reload();
  await expect(colleague.getByRole("banner")).toContainText("expert, Content quality lead");

  await page.getByRole("button", { name: "Manage Colleague" }).click();
  await page.getByRole("button", { name: "Remove from the project" }).click();
  const confirmation = page.getByRole("dialog", { name: "Remove Colleague?" });
  await confirmation.getByRole("button", { name: "Remove from the project" }).click();
  await expect(page.getByText("1 person")).toBeVisible();
  await chooseFromMyMenu(colleague, "Rules");
  await expect(colleague.getByRole("heading", { name: "There is no such page" })).toBeVisible();
});

test("a coordinator changes the rules, a stale tab undoes nothing, and others only read", async ({
  page,
  browser,
}) => {
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  const staleTab = await page.context().newPage();
  await visit(staleTab, `/p/${projectIdOf(page)}/rules`);

  await chooseFromMyMenu(page, "Rules");
  await page.getByLabel("Project name").fill("Staff handbook");
  await page.getByLabel("Most words in a quote").fill("25");
  await page.getByLabel("Seed claims").fill("Shade cools a street.\nYoung trees need water.");
  await page.getByRole("button", { name: "Save the rules" }).click();
  await expect(page.getByText("Saved. Applies to open batches only")).toBeVisible();
  await expect(page.getByRole("button", { name: "Project: Staff handbook" })).toBeVisible();

  await staleTab.getByLabel("Spot-checks in a batch").fill("4");
  await staleTab.getByRole("button", { name: "Save the rules" }).click();
  await expect(staleTab.getByText("Saved.")).toBeVisible();

  await chooseFromMyMenu(reviewer, "Rules");
  await expect(reviewer.getByLabel("Most words in a quote")).toHaveValue("25");
  await expect(reviewer.getByLabel("Spot-checks in a batch")).toHaveValue("4");
  await expect(reviewer.getByLabel("Seed claims")).toHaveValue(/Young trees/);
  await expect(reviewer.getByLabel("Most words in a quote")).toBeDisabled();
  await expect(reviewer.getByRole("button", { name: "Save the rules" })).toBeHidden();
});

test("the top bar is 3rem tall from 1024px, and begins with a skip link", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, `/p/${projectIdOf(page)}/members`);
  expect((await page.getByRole("banner").boundingBox())?.height).toBe(48);

  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Invite someone" })).toBeFocused();
});

import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { allowRefusals, expect, newVisitor, test } from "./support/fixtures";
import {
  createProject,
  emailOf,
  makeInvitation,
  PASSWORD,
  ready,
  setUpAdministrator,
  visit,
} from "./support/people";
import { CLIENT, startProvider } from "./support/provider";

async function answerAs(page: Page, subject: string): Promise<void> {
  await page.getByLabel("Subject").fill(subject);
  await page.getByRole("button", { name: "Go on" }).click();
}

test("people join, connect and sign in through a provider, which cannot claim an account by email", async ({
  page,
  server,
  browser,
}) => {
  test.slow();
  allowRefusals(400);
  const callback = `${server.url}/api/auth/callback/sso`;
  const provider = await startProvider(callback);
  provider.people.new = { name: "Newcomer", email: emailOf("Newcomer") };
  provider.people.same = { name: "Coordinator", email: emailOf("Coordinator") };
  const visitor = await newVisitor(browser);
  async function signInAs(subject: string, address = "/sign-in"): Promise<void> {
    await visitor.context().clearCookies();
    await visitor.goto(address);
    await visitor.getByRole("button", { name: /with Staff login$/ }).click();
    await answerAs(visitor, subject);
  }

  try {
    await setUpAdministrator(page, server);
    const projectId = await createProject(page);
    const invitation = await makeInvitation(page, "Newcomer", ["reviewer"]);
    await visit(page, "/administration/single-sign-on");
    await expect(page.getByText(callback)).toBeVisible();
    await page.getByLabel("Name").fill("Staff login");
    await page.getByLabel("Issuer").fill(provider.issuer);
    await page.getByLabel("Client id").fill(CLIENT.id);
    await page.getByLabel("Client secret").fill(CLIENT.secret);
    await page.getByRole("button", { name: "Test the issuer" }).click();
    await expect(page.getByText("The provider answers.")).toBeVisible();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("People can sign in with Staff login.")).toBeVisible();
    await expectAccessible(page);

    await signInAs("same");
    await expect(visitor.getByText("No account here is connected")).toBeVisible();
    await expectAccessible(visitor);
    await signInAs("", invitation);
    await expect(visitor.getByText("The sign-in was cancelled")).toBeVisible();
    await signInAs("new", invitation);
    await expect(visitor.getByRole("banner")).toContainText("Newcomer");
    await expect(visitor).toHaveURL(`/p/${projectId}`);

    await visit(page, "/account");
    await page.getByRole("button", { name: "Connect" }).click();
    await page.getByLabel("Your Quotegate password").fill("a guess");
    await page.getByRole("button", { name: "Go on to Staff login" }).click();
    await expect(page.getByText("That is not your current password.")).toBeVisible();
    await page.getByLabel("Your Quotegate password").fill(PASSWORD);
    await page.getByRole("button", { name: "Go on to Staff login" }).click();
    const answer = page.waitForRequest(`${callback}?*`);
    await answerAs(page, "same");
    await expect(page.getByText("You can sign in with Staff login.")).toBeVisible();

    // An answer that was meant for another browser signs nobody in, even during a sign-in.
    await visitor.context().clearCookies();
    await visitor.goto("/sign-in");
    await visitor.getByRole("button", { name: "Sign in with Staff login" }).click();
    await expect(visitor.getByLabel("Subject")).toBeVisible();
    await visitor.goto((await answer).url());
    await expect(visitor.getByText("The sign-in could not be completed.")).toBeVisible();

    provider.people.same.email = "renamed@example.org";
    await signInAs("same", `/p/${projectId}/members`);
    await ready(visitor);
    await expect(visitor).toHaveURL(`/p/${projectId}/members`);
    await expect(visitor.getByRole("banner")).toContainText("Coordinator");
  } finally {
    provider.close();
  }
});

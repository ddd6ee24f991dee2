import { execFileSync } from "node:child_process";
import { allowRefusals, expect, newVisitor, test } from "./support/fixtures";
import {
  chooseFromMyMenu,
  createProject,
  emailOf,
  inviteColleague,
  PASSWORD,
  ready,
  setUpAdministrator,
  signIn,
  submitSignIn,
  visit,
} from "./support/people";
import { CLI, startServer } from "./support/server";

const NEW_PASSWORD = "another set of words";

test("the set-up link makes the administrator, once", async ({ page, browser, server }) => {
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Quotegate is not set up yet" })).toBeVisible();
  await page.goto("/setup/mistyped");
  await expect(page.getByRole("heading", { name: "no longer works" })).toBeVisible();

  await setUpAdministrator(page, server);
  await expect(page.getByRole("heading", { name: "Welcome to Quotegate" })).toBeVisible();

  const latecomer = await newVisitor(browser);
  await latecomer.goto(server.setupUrl);
  await expect(latecomer).toHaveURL("/sign-in");
});

test("signing in returns to the page that was asked for, and never to another site", async ({
  page,
  server,
}) => {
  allowRefusals(400);
  await setUpAdministrator(page, server);
  const rules = `/p/${await createProject(page)}/rules?from=bookmark`;
  await chooseFromMyMenu(page, "Sign out");
  await expect(page).toHaveURL("/sign-in");

  await page.goto(rules);
  await submitSignIn(page, "Coordinator", "not the password");
  await expect(page.getByText("The email address or the password is wrong.")).toBeVisible();
  await submitSignIn(page, "Coordinator");
  await expect(page).toHaveURL(rules);

  const response = await page.request.get("/sign-in?next=//example.invalid", { maxRedirects: 0 });
  expect(response.headers().location).toBe("/");
});

test("a new password keeps this browser signed in and signs the others out", async ({
  page,
  browser,
  server,
}) => {
  await setUpAdministrator(page, server);
  const elsewhere = await newVisitor(browser);
  await signIn(elsewhere, "Coordinator");

  await chooseFromMyMenu(page, "Account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Password changed")).toBeVisible();
  await visit(page, "/account");

  await elsewhere.reload();
  await expect(elsewhere).toHaveURL("/sign-in");
  await signIn(elsewhere, "Coordinator", NEW_PASSWORD);
});

test("wrong guesses shut out the guesser, whatever address they claim, but not the owner", async ({
  page,
  server,
  request,
}) => {
  await setUpAdministrator(page, server);
  await chooseFromMyMenu(page, "Sign out");
  await expect(page).toHaveURL("/sign-in");

  const statuses: number[] = [];
  for (let guess = 1; guess <= 11; guess++) {
    const response = await request.post("/api/access/signIn", {
      headers: { Origin: server.url, "X-Forwarded-For": `192.0.2.${guess}` },
      data: { email: emailOf("Coordinator"), password: `guess ${guess}` },
    });
    statuses.push(response.status());
  }
  expect(statuses).toEqual([...Array<number>(10).fill(400), 429]);

  await signIn(page, "Coordinator");
});

test("an administrator resets a password, then disables the account", async ({
  page,
  browser,
  server,
}) => {
  allowRefusals(403, 404);
  await setUpAdministrator(page, server);
  await createProject(page);
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  expect((await reviewer.goto("/administration"))?.status()).toBe(404);

  await chooseFromMyMenu(page, "Administration");
  await page.getByRole("button", { name: "Manage Reviewer" }).click();
  await page.getByRole("button", { name: "Make a reset link" }).click();
  const link = await page.getByLabel("Reset link").inputValue();
  await page.getByRole("button", { name: "Close" }).click();

  await reviewer.goto(link);
  await reviewer.getByLabel("New password").fill(NEW_PASSWORD);
  await reviewer.getByRole("button", { name: "Save and sign in" }).click();
  await ready(reviewer);
  await reviewer.goto(link);
  await expect(reviewer.getByRole("heading", { name: "no longer works" })).toBeVisible();

  await page.getByRole("button", { name: "Manage Reviewer" }).click();
  await page.getByRole("button", { name: "Disable" }).click();
  await expect(page.getByText("Disabled", { exact: true })).toBeVisible();
  await reviewer.goto("/");
  await submitSignIn(reviewer, "Reviewer", NEW_PASSWORD);
  await expect(reviewer.getByText("This account is disabled.")).toBeVisible();
});

test("the command line recovers an administrator while the server runs", async ({
  page,
  browser,
  server,
}) => {
  await setUpAdministrator(page, server, "Administrator");
  const command = [CLI, "user", "reset", emailOf("Administrator"), "--data", server.dataDir];
  const link = execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" });

  const lockedOut = await newVisitor(browser);
  await lockedOut.goto(new URL(link).pathname);
  await lockedOut.getByLabel("New password").fill(NEW_PASSWORD);
  await lockedOut.getByRole("button", { name: "Save and sign in" }).click();
  await chooseFromMyMenu(lockedOut, "Administration");
  await expect(lockedOut.getByRole("heading", { name: "Accounts" })).toBeVisible();
});

test("a write from another origin is refused, sign-in included", async ({ page, server }) => {
  await setUpAdministrator(page, server);
  const writes = {
    "/api/access/signIn": { email: emailOf("Coordinator"), password: PASSWORD },
    "/api/app/createProject": { name: "Handbook" },
  };
  for (const [address, data] of Object.entries(writes)) {
    const statusFrom = async (Origin: string): Promise<number> =>
      (await page.request.post(address, { data, headers: { Origin } })).status();
    expect(await statusFrom("https://example.invalid")).toBe(403);
    expect(await statusFrom(server.url)).toBe(200);
  }
});

test("behind TLS the cookies are marked secure, and scripts can never read them", async ({
  page,
  server,
  request,
}) => {
  await setUpAdministrator(page, server);
  const response = await request.post("/api/access/signIn", {
    headers: { Origin: "https://review.example.org", "X-Forwarded-Host": "review.example.org" },
    data: { email: emailOf("Coordinator"), password: PASSWORD },
  });
  const cookies = response.headersArray().filter(({ name }) => /^set-cookie$/i.test(name));
  expect(cookies.map(({ value }) => value).join()).toContain(".session=");
  for (const { value } of cookies) expect(value).toMatch(/Secure; HttpOnly; SameSite=lax/i);
});

test("each page has a policy with a nonce of its own and no unsafe scripts", async ({
  request,
}) => {
  const scriptPolicy = async (): Promise<string | undefined> => {
    const policy = (await request.get("/sign-in")).headers()["content-security-policy"];
    return policy?.split("; ").find((directive) => directive.startsWith("script-src"));
  };
  const first = await scriptPolicy();
  expect(first).toMatch(/^script-src 'self' 'nonce-[\w+/=]{24}' 'strict-dynamic'$/);
  expect(await scriptPolicy()).not.toBe(first);
});

test("signing in to a second server on the same host leaves the first signed in", async ({
  page,
  server,
}) => {
  const second = await startServer();
  try {
    await setUpAdministrator(page, server, "First administrator");
    await setUpAdministrator(page, second, "Second administrator");
    await visit(page, "/account");
    await expect(page.getByRole("button", { name: "Menu for First administrator" })).toBeVisible();
  } finally {
    await second.stop();
  }
});

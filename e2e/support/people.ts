import type { Browser, Page } from "@playwright/test";
import { MEMBER_ROLES, ROLE_NAMES } from "@/lib/features/projects/permissions";
import type { MemberRole } from "@/lib/features/projects/role-words";
import { expect, newVisitor } from "./fixtures";
import type { TestServer } from "./server";

/** Everyone in the tests begins with it. */
export const PASSWORD = "four plain words together";

const IN_A_PROJECT = /\/p\/([^/?]+)/;

/** "Second reviewer" signs in as second-reviewer@example.org. */
export function emailOf(name: string): string {
  return `${name.toLowerCase().replaceAll(" ", "-")}@example.org`;
}

/** Waits for a signed-in page's scripts. Call it after `goto` or `reload`, before a click or a key. */
export async function ready(page: Page): Promise<void> {
  await expect(page.getByRole("banner")).toHaveAttribute("aria-busy", "false");
}

export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await ready(page);
}

export function projectIdOf(page: Page): string {
  const projectId = IN_A_PROJECT.exec(page.url())?.[1];
  if (!projectId) throw new Error(`${page.url()} is not in a project.`);
  return projectId;
}

export async function chooseFromMyMenu(page: Page, item: string): Promise<void> {
  await ready(page);
  await page.getByRole("button", { name: /^Menu for/ }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function fillNewAccount(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Email address").fill(emailOf(name));
  await page.getByLabel("Password").fill(PASSWORD);
}

/** Ends on the first-run page. */
export async function setUpAdministrator(
  page: Page,
  server: Pick<TestServer, "setupUrl">,
  name = "Coordinator",
): Promise<void> {
  await page.goto(server.setupUrl);
  await fillNewAccount(page, name);
  await page.getByRole("button", { name: "Create the account" }).click();
  await ready(page);
}

/** Sends the sign-in form that the page is showing. What follows is for the test to expect. */
export async function submitSignIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await page.getByLabel("Email address").fill(emailOf(name));
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

export async function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  await page.goto("/sign-in");
  await submitSignIn(page, name, password);
  await ready(page);
}

/** What a page's form would send, for a test that is about something else. It shares the cookies. */
export async function post<Output>(page: Page, address: string, data: object): Promise<Output> {
  const url = new URL(address, page.url());
  const response = await page.request.post(url.href, { data, headers: { origin: url.origin } });
  await expect(response).toBeOK();
  return (await response.json()) as Output;
}

/** Ends on the new project's queue, and returns its id. */
export async function createProject(page: Page, name = "Test project"): Promise<string> {
  const { projectId } = await post<{ projectId: string }>(page, "/api/app/createProject", { name });
  await visit(page, `/p/${projectId}`);
  return projectId;
}

/** As `createProject`, but as a person does it. */
export async function createProjectByForm(page: Page, name: string): Promise<string> {
  await page.goto("/new");
  await page.getByLabel("Project name").fill(name);
  await page.getByRole("button", { name: "Create project" }).click();
  await page.waitForURL(IN_A_PROJECT);
  await ready(page);
  return projectIdOf(page);
}

/** Ticks exactly these roles in the dialog that is open. */
export async function tickRoles(page: Page, roles: MemberRole[]): Promise<void> {
  for (const role of MEMBER_ROLES) {
    const box = page.getByRole("checkbox", { name: new RegExp(`^${ROLE_NAMES[role]}`) });
    await box.setChecked(roles.includes(role));
  }
}

/** Makes a link to the project that `page` is in. It uses another tab, so `page` stays as it is. */
export async function makeInvitation(
  page: Page,
  label: string,
  roles: MemberRole[],
): Promise<string> {
  const tab = await page.context().newPage();
  await visit(tab, `/p/${projectIdOf(page)}/members`);
  await tab.getByRole("button", { name: "Invite someone" }).click();
  await tab.getByLabel("Who is it for?").fill(label);
  await tickRoles(tab, roles);
  await tab.getByRole("button", { name: "Make the link" }).click();
  const link = await tab.getByLabel("Invitation link").inputValue();
  await tab.close();
  return link;
}

/** Returns the colleague's own page: signed in, and on the queue of the project that `page` is in. */
export async function inviteColleague(
  browser: Browser,
  page: Page,
  name: string,
  roles: MemberRole[],
): Promise<Page> {
  const projectId = projectIdOf(page);
  const invitation = { projectId, label: name, roles };
  const { path } = await post<{ path: string }>(page, "/api/app/inviteMember", invitation);
  const colleague = await newVisitor(browser);
  const newcomer = {
    token: path.split("/").at(-1),
    name,
    email: emailOf(name),
    password: PASSWORD,
  };
  await post(colleague, new URL("/api/access/joinAsNewcomer", page.url()).href, newcomer);
  await visit(colleague, `/p/${projectId}`);
  return colleague;
}

/** As `inviteColleague`, but as the two people do it. */
export async function inviteColleagueByForms(
  browser: Browser,
  page: Page,
  name: string,
  roles: MemberRole[],
): Promise<Page> {
  const link = await makeInvitation(page, name, roles);
  const colleague = await newVisitor(browser);
  await colleague.goto(link);
  await fillNewAccount(colleague, name);
  await colleague.getByRole("button", { name: "Create an account and join" }).click();
  await ready(colleague);
  return colleague;
}

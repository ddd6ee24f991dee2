import type { Route } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { allowConsoleError, allowRefusals, expect, test } from "./support/fixtures";
import {
  faultlessDistillate,
  PARAPHRASE,
  paraphrasedDistillate,
  startBatch,
} from "./support/garden";
import { inviteColleague, signIn, visit, post, projectIdOf } from "./support/people";
import {
  approve,
  confirmSamples,
  decide,
  giveNote,
  highlight,
  leaveWorkbench,
  onTask,
  taskPane,
} from "./support/review";

test("a note survives a lost answer and an ended sign-in, and is stored once", async ({
  page,
  server,
  context,
}) => {
  allowConsoleError(/ERR_CONNECTION_RESET/);
  allowRefusals(401);
  await startBatch(page, server, paraphrasedDistillate());
  await page.getByRole("link", { name: "Repair 1 quote" }).click();
  await onTask(page, "Not in the source");
  const dialog = page.getByRole("dialog");

  // The server stores the comment, and its answer is lost on the way back.
  await page.route(
    "**/api/app/addComment",
    async (route) => {
      await route.fetch();
      await route.abort("connectionreset");
    },
    { times: 1 },
  );
  await page.keyboard.press("c");
  await dialog.getByRole("textbox").fill("Ask the drafter <b>why</b>.");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("could not be reached");

  await context.clearCookies();
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("Your sign-in has ended");

  const task = page.url();
  await signIn(page, "Coordinator");
  await visit(page, task);
  await onTask(page, "Not in the source");
  await page.keyboard.press("c");
  await expect(dialog.getByRole("textbox")).toHaveValue("Ask the drafter <b>why</b>.");
  await giveNote(page);
  await expect(taskPane(page).getByText("Ask the drafter <b>why</b>.")).toHaveCount(1);
});

test("a decision that did not reach the server is not called saved, and skip and undo add up", async ({
  page,
  server,
}) => {
  allowConsoleError(/ERR_CONNECTION_RESET/);
  await startBatch(page, server, paraphrasedDistillate());
  await page.getByRole("link", { name: "Repair 1 quote" }).click();
  await onTask(page, "Not in the source");
  const queue = page.getByRole("navigation", { name: "Queue" });
  await expect(page.locator("[data-task]")).toHaveAccessibleDescription(/^To repair: .+ · \w/);

  await page.route("**/api/app/repairQuote", (route) => route.abort("connectionreset"), {
    times: 1,
  });
  await page.keyboard.press("Enter");
  await expect(taskPane(page).getByRole("alert")).toContainText("could not be reached");
  await expect(taskPane(page)).not.toContainText("Saved");

  await decide(page, "Enter");
  await onTask(page, "Spot-check");
  await expect(page.locator("main [aria-live]").first()).toHaveText(/repaired\. 1 of 4 done/);
  await decide(page, "l");
  await expect(queue).toContainText("1 of 4 done · 1 open · 1 skipped · 1 with a colleague");

  await page.keyboard.press("u");
  await expect(queue).toContainText("1 of 4 done · 2 open · 1 with a colleague");
  await expect(taskPane(page).getByRole("status").last()).toHaveText("Saved");
  await page.keyboard.press("u");
  await onTask(page, "Not in the source");
  await expect(taskPane(page)).toContainText(PARAPHRASE);
});

test("a recheck shows the next quote at once, and its own comes back if it was not stored", async ({
  page: coordinator,
  server,
  browser,
}) => {
  allowConsoleError(/ERR_CONNECTION_RESET/);
  const batch = await startBatch(coordinator, server, faultlessDistillate());
  const recheckAll = { projectId: projectIdOf(coordinator), rules: { recheckPercent: 100 } };
  await post(coordinator, "/api/app/updateProject", recheckAll);
  const page = await inviteColleague(browser, coordinator, "Reviewer", ["reviewer"]);
  await expect(page.getByText(/^([2-9]|\d\d) rechecks/)).toBeVisible();
  await visit(page, `${batch}/review?kinds=recheck`);
  await onTask(page, "Recheck");
  const inView = taskPane(page).locator("[data-task]");
  const first = (await inView.getAttribute("data-task"))!;

  const sent = new Promise<Route>(
    (resolve) => void page.route("**/recheckQuote", resolve, { times: 1 }),
  );
  await page.keyboard.press("y");
  const held = await sent;
  await expect(inView).not.toHaveAttribute("data-task", first);
  await expect(taskPane(page).getByRole("status").last()).toHaveText("Saving…");

  await held.abort("connectionreset");
  await expect(inView).toHaveAttribute("data-task", first);
  await expect(taskPane(page).getByRole("alert")).toContainText("could not be reached");
  await decide(page, "y");

  await page.setViewportSize({ width: 1030, height: 700 });
  await expect(highlight(page)).toBeInViewport();
});

test("a colleague is told who holds a task, and a failed recheck ends in a removal", async ({
  page,
  server,
  browser,
}) => {
  const batch = await startBatch(page, server, faultlessDistillate());
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  const leased = page.waitForResponse("**/api/app/leaseTask");
  await page.getByRole("link", { name: "Check 2 quotes" }).click();
  await leased;
  const held = await taskPane(page).locator("[data-task]").getAttribute("data-task");
  await visit(reviewer, `${batch}/review?task=${held}`);
  await expect(taskPane(reviewer)).toContainText("Coordinator is working on this now.");
  await confirmSamples(page, "Spot-check", 2);

  await visit(reviewer, `${batch}/review`);
  await onTask(reviewer, "Recheck");
  await reviewer.keyboard.press("n");
  await giveNote(reviewer, "It is about another summer.");

  await visit(page, batch);
  await page.getByRole("link", { name: "Decide 1 removal" }).click();
  await onTask(page, "Failed the recheck");
  await expect(taskPane(page)).toContainText("It is about another summer.");
  await page.keyboard.press("x");
  await giveNote(page);
  await leaveWorkbench(page);
  await expect(page.getByText("4 of 4 are in their source")).toBeVisible();
  await expect(page.getByText("0 of 1 confirmed")).toBeVisible();
});

test("a tab opened before an edit cannot approve, and an edit lapses an approval", async ({
  page,
  server,
  browser,
  context,
}) => {
  allowRefusals(409);
  const batch = await startBatch(page, server, faultlessDistillate());
  await page.getByRole("link", { name: "Check 2 quotes" }).click();
  await confirmSamples(page, "Spot-check", 2);
  const reviewer = await inviteColleague(browser, page, "Reviewer", ["reviewer"]);
  await reviewer.getByRole("link", { name: /^Review Batch 1/ }).click();
  await confirmSamples(reviewer, "Recheck", 1);
  await leaveWorkbench(page);

  const tab = await context.newPage();
  await visit(tab, batch);
  await tab.getByRole("link", { name: "9 of 9 sections" }).click();
  async function rewriteLead(from: string, to: string): Promise<void> {
    await tab.getByRole("button", { name: "Edit" }).click();
    const editor = tab.getByRole("textbox", { name: "The distillate’s text" });
    await editor.fill((await editor.inputValue()).replace(from, to));
    await expect(tab.getByText("5 of 5 quotes pass cleanly")).toBeVisible();
    await expectAccessible(tab);
    await tab.getByRole("button", { name: "Save as a new version" }).click();
    await expect(tab.getByRole("dialog")).toHaveCount(0);
    await expect(tab.getByRole("main")).toContainText(to);
  }
  await rewriteLead("sandy soil", "chalky soil");

  await page.getByRole("button", { name: "Approve batch" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Approve", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("has changed since this page was loaded");
  await visit(page, batch);
  await approve(page);

  await rewriteLead("chalky soil", "peaty soil");
  await visit(page, batch);
  await expect(page.getByText("The distillate of GARDEN-01 has changed.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Export the approved distillates" })).toHaveCount(0);
});

test("a batch is sent back with its failures, in a dark and narrow window too", async ({
  page,
  server,
}) => {
  await startBatch(page, server, paraphrasedDistillate());
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  await page.getByRole("button", { name: "Send back" }).click();
  await giveNote(page, "Please copy, and do not reword.");
  const note = page.getByRole("group", { name: "The note for the drafter" });
  await expect(note).toContainText("Please copy, and do not reword.");
  await expect(note).toContainText(PARAPHRASE);
  await expectAccessible(page);
  expect(await overflow()).toBeLessThanOrEqual(0);

  await page.getByRole("link", { name: "Repair 1 quote" }).click();
  await onTask(page, "Not in the source");
  await expectAccessible(page);
  expect(await overflow()).toBeLessThanOrEqual(0);
});

test("small repairs are accepted together, and a passage is selected with the mouse", async ({
  page,
  server,
}) => {
  const faulty = paraphrasedDistillate()
    .replace("Twelve beds and one summer", "twelve beds and one Summer")
    .replace("What we did > paragraph 1, list item 2", "Why we counted > paragraph 1");
  await startBatch(page, server, faulty);
  await page.getByRole("button", { name: "Preview them together" }).click();
  await expect(page.getByRole("dialog").getByRole("checkbox", { checked: true })).toHaveCount(2);
  await page.getByRole("button", { name: "Accept the ticked repairs" }).click();
  await page.getByRole("link", { name: "Repair 1 quote" }).click();
  await onTask(page, "Not in the source");

  const [firstLine] = await highlight(page).evaluate((mark) => {
    return [...mark.getClientRects()].map((box) => box.toJSON());
  });
  const middle = firstLine.y + firstLine.height / 2;
  await page.mouse.move(firstLine.x + 2, middle);
  await page.mouse.down();
  await page.mouse.move(firstLine.x + 200, middle, { steps: 4 });
  await page.mouse.up();
  await page.getByRole("button", { name: "Use as the quote" }).click();

  const queue = page.getByRole("navigation", { name: "Queue" });
  const repaired = queue.getByRole("link", {
    name: /^done Beds watered early in the \w* ?GARDEN-01 · repaired$/,
  });
  await expect(repaired).toBeVisible();
});

// npm run screenshot: retakes the README's picture of the workbench, on the example project.
import { chromium } from "@playwright/test";
import { setUpAdministrator } from "@/e2e/support/people";
import { highlight, onTask } from "@/e2e/support/review";
import { startServer } from "@/e2e/support/server";
import playwrightConfig from "@/playwright.config";

const server = await startServer();
const browser = await chromium.launch(playwrightConfig.use?.launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 760 } });
  await setUpAdministrator(page, server, "You");
  await page.getByRole("button", { name: "Load the example" }).click();
  await page.getByRole("link", { name: "Open the batch" }).click();
  await page.getByRole("link", { name: /^Repair/ }).click();
  await onTask(page, "Not in the source");
  await highlight(page).waitFor();
  await page.screenshot({ path: "docs/workbench.png" });
} finally {
  await browser.close();
  await server.stop();
}

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { doTheMainJob } from "./support/main-job";
import { chooseFromMyMenu, ready, setUpAdministrator, submitSignIn } from "./support/people";
import { startServer } from "./support/server";
import { startTlsProxy } from "./support/tls-proxy";

test.use({ ignoreHTTPSErrors: true });

async function expectSecureCookies(page: Page): Promise<void> {
  const cookies = await page.context().cookies();
  expect(cookies.find(({ name }) => name.endsWith(".session"))).toMatchObject({ httpOnly: true });
  expect(cookies.filter(({ secure }) => !secure)).toEqual([]);
}

for (const manner of ["forwarding", "bare"] as const) {
  test.describe(`behind a ${manner} TLS proxy`, () => {
    test.use({
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      server: async ({}, use) => {
        const proxy = await startTlsProxy(manner);
        const server = await startServer({ env: { QUOTEGATE_PUBLIC_URL: proxy.url } });
        proxy.sendTo(server.localUrl);
        await use(server);
        await proxy.stop();
        await server.stop();
      },
    });

    test("the main job is done, and no link or redirect leaves the public address", async ({
      page,
      browser,
      server,
    }) => {
      const origins = new Set<string>();
      page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
      expect(server.setupUrl).toMatch(/^https:\/\/localhost:/);
      await setUpAdministrator(page, server);
      await expectSecureCookies(page);
      await doTheMainJob(browser, page);

      const batch = page.url();
      await chooseFromMyMenu(page, "Sign out");
      await page.waitForURL(/\/sign-in/);
      await page.goto(batch);
      await submitSignIn(page, "Coordinator");
      await ready(page);
      await expect(page).toHaveURL(batch);
      await expectSecureCookies(page);
      expect([...origins]).toEqual([server.url]);
    });
  });
}

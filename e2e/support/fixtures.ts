import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { emptyAgain } from "./empty-again";
import { startServer, type ServeOptions, type TestServer } from "./server";

export { expect };

// A worker runs one test at a time, so these always belong to the test that is running.
let problems: string[] = [];
let expected: RegExp[] = [];
let visitors: BrowserContext[] = [];

async function watch(context: BrowserContext): Promise<void> {
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => problems.push(`Uncaught ${error.error().message}`));
  // Chromium does not log every violation: one that a script catches would pass unseen.
  await context.addInitScript(() => {
    document.addEventListener("securitypolicyviolation", (event) => {
      console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`);
    });
  });
}

/** For an error that the test provokes on purpose, such as a dropped connection. */
export function allowConsoleError(pattern: RegExp): void {
  expected.push(pattern);
}

/** Chromium logs every refused request as an error. Name the statuses that the test provokes. */
export function allowRefusals(...statuses: number[]): void {
  allowConsoleError(new RegExp(`responded with a status of (${statuses.join("|")})`));
}

/** A page in a browser of its own, signed out. It is watched like `page`, and closed with it. */
export async function newVisitor(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext(options);
  visitors.push(context);
  await watch(context);
  return context.newPage();
}

/**
 * Starts nothing unasked. Use it, and not Playwright's own, in a series with the tests below: Playwright
 * sends tests whose worker fixtures differ to different workers.
 */
export const bareTest = base.extend<object, { workersServer: TestServer }>({
  workersServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

/** Each test has an empty server, and fails on any console error or CSP violation. */
export const test = bareTest.extend<{ server: TestServer; cleanConsole: undefined }>({
  server: async ({ workersServer }, use) => use(await emptyAgain(workersServer)),

  baseURL: ({ server }, use) => use(server.url),

  // Automatic, so that it also covers a test that uses only visitors and never asks for `page`.
  cleanConsole: [
    async ({ context }, use) => {
      [problems, expected, visitors] = [[], [], []];
      await watch(context);
      await use(undefined);
      await Promise.all(visitors.map((visitor) => visitor.close()));
      const unexpected = problems.filter((text) => !expected.some((pattern) => pattern.test(text)));
      expect(unexpected, "errors in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
});

/** As `test`, with a server of its own that is started in another way. */
export function withServer(options: () => ServeOptions): typeof test {
  return test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    server: async ({}, use) => {
      const server = await startServer(options());
      await use(server);
      await server.stop();
    },
  });
}

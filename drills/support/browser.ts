import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import playwright from "@/playwright.config";
import type { Client } from "./client";
import type { Drill } from "./drill";

const PATIENCE_MS = 120_000;

/** A person's window, to see what they are told. */
export class Window {
  private constructor(
    private readonly drill: Drill,
    private readonly person: Client,
    readonly page: Page,
  ) {}

  static async open(drill: Drill, person: Client): Promise<Window> {
    const browser = await chromium.launch({
      ...playwright.use?.launchOptions,
      // The drill has more to clear away than the browser.
      handleSIGINT: false,
    });
    drill.atEnd(() => browser.close());
    const context = await browser.newContext({ viewport: playwright.use?.viewport });
    context.setDefaultTimeout(PATIENCE_MS);
    const { url } = person.server;
    await context.addCookies([...person.cookies].map(([name, value]) => ({ name, value, url })));
    return new Window(drill, person, await context.newPage());
  }

  /** Opens a page of the project, and waits for its scripts. */
  async visit(address: string): Promise<void> {
    await this.page.goto(`${this.person.server.url}/p/${this.person.projectId}/${address}`);
    await this.page.getByRole("banner").and(this.page.locator("[aria-busy=false]")).waitFor();
  }

  async press(button: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name: button }).first().click();
  }

  /** Waits for these words, and returns the whole of what holds them. */
  async shows(words: RegExp, picture: string): Promise<string> {
    const told = this.page.getByText(words).filter({ visible: true }).first();
    try {
      return `“${await told.innerText()}”`;
    } finally {
      const { screenshots } = this.drill.options;
      if (screenshots)
        await this.page.screenshot({ path: path.join(screenshots, `${picture}.png`) });
    }
  }
}

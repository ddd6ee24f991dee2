// How long a key takes to show the next quote in a source of 1,000 pages, in Chromium.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { pathsOf } from "@/lib/features/projects/paths";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { itemAt } from "@/lib/text/item-at";
import playwright from "@/playwright.config";
import { ensureChromium, findChromium } from "@/scripts/support/chromium.mjs";
import type { Figure } from "../figures";
import { pagedSource, Prose } from "./inputs";
import { timeFigure } from "./percentile";
import { withSite } from "./site";
import { Visitor, waitUntil } from "./visitor";

/** A fifth of these are drawn for the recheck, so each is about eight pages from the last. */
const BOOK = { format: "txt", pages: 1000, quotes: 650, faults: 0 } as const;
const PRESSES = 60;
/** Faster than anyone reads a quote. */
const PAUSE_MS = 500;
const TARGET_MS = 50;

interface Timed {
  nextPress: Promise<number>;
}

/** Runs in the page. From the next key until the frame is drawn that has the next quote marked and in view. */
function timeNextPress(): void {
  const taskInView = (): string | undefined =>
    document.querySelector<HTMLElement>("[data-task]")?.dataset.task;
  const letters = (nodes: Iterable<Element>): string =>
    [...nodes].map(({ textContent }) => textContent.replace(/\W/g, "")).join("");
  const before = taskInView();
  const isShown = (): boolean => {
    const marks = document.querySelectorAll("mark[data-highlight=focus]");
    const quote = document.querySelectorAll("nav [aria-current=true] [dir=auto]");
    const { top = -1, bottom = 0 } = marks[0]?.getBoundingClientRect() ?? {};
    const isNext = ![before, undefined].includes(taskInView());
    return isNext && top >= 0 && bottom <= innerHeight && letters(marks) === letters(quote);
  };
  (window as unknown as Timed).nextPress = new Promise((resolve, reject) => {
    const onKey = ({ timeStamp }: KeyboardEvent): void => {
      const onFrame = (): void => {
        // A timer that is set during a frame runs once that frame is drawn.
        if (isShown()) setTimeout(() => resolve(performance.now() - timeStamp));
        else if (performance.now() - timeStamp > 10_000) reject(new Error("No quote was shown."));
        else requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    };
    window.addEventListener("keydown", onKey, { once: true, capture: true });
  });
}

async function timePresses(page: Page, key: string): Promise<number[]> {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate(timeNextPress);
    await sleep(PAUSE_MS);
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => (window as unknown as Timed).nextPress));
  }
  return times;
}

export async function measureKeys(): Promise<Figure[]> {
  ensureChromium();
  const { files } = await pagedSource(new Prose(4), "BOOK", BOOK);
  return withSite("usual", async (site) => {
    const { url, team } = site;
    const coordinator = await Visitor.signIn(site, team.coordinator);
    const batchId = await coordinator.awaitBatch(await coordinator.upload(files), PAUSE_MS);
    // A new source sets off a check of every chapter, on the cores that the browser has to share here.
    await waitUntil("the jobs ended", PAUSE_MS, async () => {
      return (await site.db.job.count({ where: UNFINISHED })) === 0;
    });
    const { cookie } = await Visitor.signIn(site, itemAt(team.reviewers, 0));

    const browser = await chromium.launch({
      ...playwright.use?.launchOptions,
      executablePath: findChromium(),
    });
    try {
      const page = await browser.newPage({ viewport: playwright.use?.viewport });
      const pairs = [...new URLSearchParams(cookie.replaceAll("; ", "&"))];
      await page.context().addCookies(pairs.map(([name, value]) => ({ name, value, url })));
      // tsx names each function through this helper, which a page lacks.
      await page.addInitScript("window.__name = (named) => named;");
      await page.goto(url + pathsOf(team.projectId).batchReview(batchId, { kinds: "recheck" }));
      await page.locator("mark[data-highlight=focus]").first().waitFor();
      return [
        timeFigure("J, which moves to the next quote", await timePresses(page, "j"), TARGET_MS),
        timeFigure("Y, which stores an answer first", await timePresses(page, "y"), TARGET_MS),
        site.memory(),
      ];
    } finally {
      await browser.close();
    }
  });
}

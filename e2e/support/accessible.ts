import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect } from "./fixtures";

async function faultsOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      // The one rule of WCAG 2.2 that axe has is off unless asked for.
      rules: { "target-size": { enabled: true } },
    });
    const faults = violations.map(({ id, nodes }) => {
      return `${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(" ")}`;
    });
    const scrollsSideways = document.documentElement.scrollWidth > innerWidth;
    return scrollsSideways ? [...faults, "The page scrolls sideways."] : faults;
  });
}

/** By every rule that axe has, and with nothing wider than the window. */
export async function expectAccessible(page: Page): Promise<void> {
  expect.soft(await faultsOn(page), page.url()).toEqual([]);
}

/** Light on a laptop, and dark on a phone. */
export async function expectAccessibleEverywhere(page: Page): Promise<void> {
  const laptop = page.viewportSize()!;
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 844 });
  // Colours that are on their way from light to dark have any contrast.
  await page.waitForFunction(() => {
    return document.getAnimations().every((each) => !(each instanceof CSSTransition));
  });
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(laptop);
}

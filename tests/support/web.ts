import { onTestFinished } from "vitest";
import type { Ending, Intent, Journal } from "@/lib/web/journal";
import type { MannersOptions } from "@/lib/web/manners";
import { Visitor } from "@/lib/web/visitor";
import { serveSite, type Site } from "./site";

export async function startSite(routes?: Site["routes"]): Promise<Site> {
  const site = await serveSite(routes);
  onTestFinished(site.close);
  return site;
}

/** Every name leads here, so even a broken guard could reach only the test's own servers. */
export const toLoopback = async (): Promise<string[]> => ["127.0.0.1"];

export class MemoryJournal implements Journal {
  readonly steps: (Intent & Ending)[] = [];

  async recall({ kind, target }: Intent): Promise<Ending | null> {
    return this.steps.find((step) => step.kind === kind && step.target === target) ?? null;
  }

  async record(intent: Intent, ending: Ending): Promise<void> {
    this.steps.push({ ...intent, ...ending });
  }

  keep(intent: Intent, ending: Ending): Promise<void> {
    return this.record(intent, ending);
  }

  /** The paths of the pages that ended so. */
  paths(outcome: Ending["outcome"] = "done"): string[] {
    const pages = this.steps.filter((step) => step.kind === "page" && step.outcome === outcome);
    return pages.map(({ target }) => new URL(target).pathname);
  }
}

/** It may read `site` under any name that ends in ".test", and never pauses. */
export function visitorOf(site: Site, journal: Journal, options: MannersOptions = {}): Visitor {
  const allowedHosts = [site.host, `*.test:${site.port}`];
  return new Visitor(journal, { allowedHosts, resolve: toLoopback, pauseMs: 0, ...options });
}

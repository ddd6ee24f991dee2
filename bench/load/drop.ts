// How long the server takes to start, and a usual batch to be ready.
import type { Figure } from "../figures";
import { filesOf, markdownSource, Prose, type Files } from "./inputs";
import { withSite } from "./site";
import { Visitor } from "./visitor";

const DROPS = 5;
const SOURCES = 8;
const DRAFTING = { quotes: 25, faults: 0 };
const PAUSE_MS = 100;

export function measureDrop(): Promise<Figure[]> {
  const prose = new Prose(2);
  const drops = Array.from({ length: DROPS }, (_, drop): Files => {
    const labels = Array.from({ length: SOURCES }, (_unused, at) => `NEW-${drop}-${at}`);
    return filesOf(labels.map((label) => markdownSource(prose, label, DRAFTING)));
  });
  return withSite("usual", async (site) => {
    const coordinator = await Visitor.signIn(site, site.team.coordinator);
    // Files are dropped on this page.
    await coordinator.open(`/p/${site.team.projectId}/uploads`);
    // The benchmark's own first query loads Prisma's compiler, which is none of the server's time.
    await site.db.task.findFirst({ where: { batchId: "" } });
    const seconds: number[] = [];
    for (const files of drops) {
      const droppedAt = performance.now();
      await coordinator.awaitBatch(await coordinator.upload(files), PAUSE_MS);
      seconds.push((performance.now() - droppedAt) / 1000);
    }
    return [
      {
        name: "seconds from start to ready",
        value: site.secondsToStart,
        target: { atMost: 3 },
        detail: "until serve prints its address",
      },
      {
        name: "seconds from the drop of 8 sources and 200 quotes to a batch with tasks",
        value: Math.max(...seconds),
        target: { atMost: 2 },
        detail: `the longest of ${seconds.map((time) => time.toFixed(2)).join(", ")}`,
      },
      site.memory(),
    ];
  });
}

import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { RunHandler } from "@/lib/features/runs/active-run";
import { startRun } from "@/lib/features/runs/start-run";
import { found, Refusal } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";
import { collectPages } from "./collect-pages";
import { pageChoice, type PageChoice } from "./page-choice";
import { collectedInWords } from "./tally-words";

interface FetchInput {
  choice: PageChoice;
  label?: string;
}

function titleOf({ addresses, crawl }: PageChoice): string {
  if (crawl) return `The site ${new URL(crawl.address).host}`;
  const [first = "", ...others] = addresses;
  return others.length === 0 ? first : `${first} and ${plural(others.length, "other")}`;
}

/** Adds sources by their addresses, or by crawling a site. */
export const fetchSources = projectUseCase({
  permission: "upload",
  input: z.object({
    addresses: pageChoice.shape.addresses,
    crawl: pageChoice.shape.crawl,
    /** The source that the one address is a version of, such as an awaited one. */
    sourceId: id.optional(),
    requestId: id,
  }),
  run(context, { addresses, crawl, sourceId, requestId }): Promise<{ runId: string }> {
    if (addresses.length === 0 && !crawl) throw new Refusal("invalid", "Give an address.");
    if (sourceId && (crawl || addresses.length > 1)) {
      throw new Refusal("invalid", "A source has one address. Give only that.");
    }
    const choice: PageChoice = { sources: "none", addresses, crawl, search: null };
    return context.write(async (write) => {
      const where = { id: sourceId, projectId: write.projectId };
      const source = sourceId ? found(await write.tx.source.findFirst({ where }), "source") : null;
      const input: FetchInput = { choice, label: source?.label };
      const title = titleOf(choice);
      return startRun(write, {
        kind: "fetch",
        title,
        input,
        model: "none",
        subjectId: sourceId,
        requestId,
      });
    });
  },
});

export const runFetch: RunHandler = async (run) => {
  const { choice, label } = run.input as FetchInput;
  const { tally } = await collectPages(run, choice, { label });
  await run.finish(() => Promise.resolve({ summary: `${collectedInWords(tally)}.` }));
};

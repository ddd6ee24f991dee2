import { expect, test } from "vitest";
import { markdownSource, Prose } from "@/bench/load/inputs";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, sourceWithDistillate } from "@/tests/support/drafts";
import { newReview } from "@/tests/support/review";

useTestDatabase();

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

test("a batch lists a page of its sources, and its gate is the same on each page", async () => {
  const drafts = Array.from({ length: PAGE_SIZE }, (_, at) =>
    sourceWithDistillate(`SRC-${100 + at}`),
  );
  const files = Object.assign({}, ...drafts, distillateFile("SRC-999"));
  const { coordinator, batchId } = await newReview({ files });
  const read = (page?: number) => coordinator.getBatch({ batchId, page });
  const [whole, first, second] = [await read(), await read(1), await read(2)];

  expect(first.sources).toHaveLength(PAGE_SIZE);
  expect(second.sourcePaging).toEqual({ page: 2, pages: 2, total: PAGE_SIZE + 1 });
  expect([...first.sources, ...second.sources]).toEqual(whole.sources);
  const { fingerprint, requirements } = whole;
  for (const view of [first, second]) {
    expect(view).toMatchObject({ fingerprint, requirements, lacksFiles: true });
  }
  expect((await read(3)).sources).toEqual(second.sources);
});

test("a distillate shows a page of its quote bank, and all of it when no page is asked for", async () => {
  const { files } = markdownSource(new Prose(6), "SRC-1", { quotes: PAGE_SIZE + 5, faults: 0 });
  const { coordinator, batchId } = await newReview({ files });
  const distillateId = (await coordinator.getBatch({ batchId })).sources[0]!.distillate!.id;
  const read = (page?: number) => coordinator.getDistillate({ distillateId, page });
  const [whole, first, second] = [await read(), await read(1), await read(2)];

  expect([first.quotes.length, second.quotes.length]).toEqual([PAGE_SIZE, 5]);
  expect(second.bankPaging).toEqual({ page: 2, pages: 2, total: PAGE_SIZE + 5 });
  expect(idsOf([...first.quotes, ...second.quotes])).toEqual(idsOf(whole.quotes));
});

import { expect, test } from "vitest";
import type { Hit, Search } from "@/lib/features/search/hits";
import { scan, type Window } from "@/lib/features/search/scan";
import { TypedQuery } from "@/lib/text/typed-query";
import { uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { firstQuotes, quote, sourceText } from "@/tests/support/drafts";
import type { Person } from "@/tests/support/project";
import { newReview, SAMPLE_EVERYTHING } from "@/tests/support/review";
import { confirming, failing } from "@/tests/support/tasks";

useTestDatabase();

const marked = ({ text }: Hit): string =>
  text.map((part) => (part.isMatch ? `[${part.text}]` : part.text)).join("");

async function find(person: Person, query: string): Promise<Record<string, Hit[]>> {
  const found = await person.searchProject({ query });
  return Object.fromEntries(found.map(({ group, hits }) => [group, hits]));
}

test("one search finds quotes, claims, passages and names, in this project alone", async () => {
  const review = await newReview({ quotes: firstQuotes(6) });
  const { viewer, coordinator } = review;
  const claim = { claim_id: "C9", text: "Many PUNCTURES were mended.", source_id: "SRC-1" };
  await uploadChapter(review, [claim]);
  const notes = { "Crème.md": sourceText("Crème", ["Punctures are never mended here."]) };
  await coordinator.upload(notes, { admits: false });
  await newReview({ quotes: [quote(2)] });

  const { quotes, claims, passages } = await find(viewer, "mended punctures");
  expect(quotes!.map(marked)).toEqual(["Volunteers [mended] 48 [punctures] during the spring."]);
  expect(quotes![0]!.place).toBe("Quote 2 of SRC-1");
  expect(claims!.map(marked)).toEqual(["Many [PUNCTURES] were [mended]."]);
  expect(passages!.map(({ place }) => place)).toEqual([
    "Crème · Workshop · not admitted",
    "SRC-1 · Workshop",
  ]);
  const { readingId } = (await review.source()).admittedVersion!;
  const { spans } = await viewer.findInSource({ readingId, query: "mended 48 punctures" });
  expect(passages![1]!.href).toContain(`?version=1&at=${spans[0]!.join("-")}`);
  expect((await find(viewer, "creme")).names!.map(marked)).toEqual(["[Crème] · Workshop"]);

  const few = (await viewer.searchProject({ query: "e" }))[1]!;
  const [all] = await viewer.searchProject({ query: "e", only: "quotes" });
  expect([few.hits.length, few.hasMore, all!.hits.length, all!.hasMore]).toEqual([
    4,
    true,
    6,
    false,
  ]);

  await review.withdraw();
  expect((await find(viewer, "48 punctures")).passages).toEqual([]);
});

test("a hit is the same whatever the spot-check said, while the recheck is open", async () => {
  const review = await newReview({ quotes: firstQuotes(2), rules: SAMPLE_EVERYTHING });
  const { coordinator, reviewer } = review;
  const before = await find(reviewer, "the");
  const [first, second] = await review.openTasks("spotCheck");
  await coordinator.spotCheckQuote(failing(first!));
  await coordinator.spotCheckQuote(confirming(second!));
  expect(before.quotes).toHaveLength(2);
  expect(await find(reviewer, "the")).toEqual(before);
  expect(await find(coordinator, "the")).not.toEqual(before);
});

test("a scan reads in bounded queries, puts the words as typed first, and says where it stopped", async () => {
  const rows = Array.from({ length: 5000 }, (_, index) => {
    return { id: String(index).padStart(4, "0"), text: "nothing" };
  });
  Object.assign(rows[1999]!, { text: "chain, worn" });
  Object.assign(rows[2000]!, { text: "worn chain" });
  Object.assign(rows[4999]!, { text: "worn chain" });
  const read = async ({ where, take }: Window) => {
    expect(take).toBeLessThanOrEqual(2001);
    return rows.filter(({ id }) => id > where.id.gt).slice(0, take);
  };
  const search = { query: new TypedQuery("worn chain"), take: 4 } as Search;
  expect(await scan(search, "quotes", read, 5000)).toMatchObject({
    matches: [{ id: "2000" }, { id: "4999" }, { id: "1999" }],
    shortfall: null,
  });
  expect(await scan(search, "quotes", read, 4999)).toMatchObject({
    matches: [{ id: "2000" }, { id: "1999" }],
    shortfall: "Only 4,999 of this project’s quotes were searched.",
  });
});

import { expect, test } from "vitest";
import { CHAIN, cited, PUNCTURES, useChapterProject } from "@/tests/support/chapter-project";
import type { ChapterReview } from "@/tests/support/chapter-review";
import { SENTENCES } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";

const { chapterWith } = useChapterProject();

const NUMBERS = "Numbers and dates";
const COUNTED = "The workshop owns 12 spanners.";

async function categories({ lead, chapterId }: ChapterReview) {
  const { items } = await lead.getChapterQueue({ chapterId });
  const pass = items.filter(({ kind }) => kind === "manualPass");
  return Object.fromEntries(pass.map(({ title, standing }) => [title, standing]));
}

test("every claim is sorted into a category, and the gate waits for each to be signed", async () => {
  const command = "The command `git status` lists the changed files.";
  const chapter = await chapterWith(cited(PUNCTURES), cited(command), cited(CHAIN));
  const held: Record<string, string[]> = {};
  for (const task of await chapter.openTasks("manualPass")) {
    const card = await chapter.lead.getChapterCard(task);
    if (card.subject === "category") held[card.name] = card.claims.map(({ label }) => label);
    expect(await chapter.unmet("layer1")).toContain("manualPass");
    await chapter.lead.signCategory(task);
  }
  expect(held).toEqual({ [NUMBERS]: ["C1"], Commands: ["C2"], "Other claims": ["C3"] });
  expect(await chapter.unmet("layer1")).not.toContain("manualPass");
});

test("a new claim reopens its own category alone, and one that leaves reopens nothing", async () => {
  const chapter = await chapterWith(cited(PUNCTURES), cited(CHAIN), cited(SENTENCES[5]));
  await chapter.finishLayer1();
  await chapterWith(cited(PUNCTURES), cited(COUNTED), cited(CHAIN));
  expect(await categories(chapter)).toEqual({ [NUMBERS]: "open", "Other claims": "done" });

  await chapter.lead.dropClaims({ claimIds: [await chapter.claimId(COUNTED)], note: "An aside." });
  expect(await categories(chapter)).toEqual({ [NUMBERS]: "done", "Other claims": "done" });
});

test("a category that gained a claim after it was opened cannot be signed unread", async () => {
  const chapter = await chapterWith(cited(PUNCTURES));
  const [seen] = await chapter.openTasks("manualPass");
  await chapter.lead.addClaim({
    chapterId: chapter.chapterId,
    text: COUNTED,
    sourceIds: ["SRC-1"],
  });
  await expect(chapter.lead.signCategory(seen!)).rejects.toThrow("changed after you opened it");
});

test("a category that the project adds takes the claims with its words, until it is removed", async () => {
  const chapter = await chapterWith(cited(CHAIN), cited(SENTENCES[5]));
  await chapter.finishLayer1();
  await chapter.setRules({ categories: [{ name: "Drivetrain", words: ["chain"] }] });
  expect(await categories(chapter)).toEqual({ Drivetrain: "open", "Other claims": "done" });
  const { key } = (await chapter.page()).categories.find(({ name }) => name === "Drivetrain")!;
  expect(await chapter.rows({ category: key })).toMatchObject([{ text: CHAIN }]);

  await chapter.setRules({ categories: [] });
  expect(await categories(chapter)).toEqual({ "Other claims": "done" });
  const twice = chapter.setRules({ categories: [{ name: "commands", words: ["run"] }] });
  await expect(twice).rejects.toMatchObject(refusal("invalid", "the same name"));
});

import { describe, expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  chapterText,
  cited,
  INVENTED,
  listFile,
  OPENING,
  PUNCTURES,
  SPANNERS,
  textFile,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled, type ChapterReview } from "@/tests/support/chapter-review";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { reopened } from "@/tests/support/tasks";

const { upload } = useChapterProject();

const TONED_DOWN = "Titanium pedals barely alter the speed of tandems.";
const REWRITTEN = "Titanium pedals quadruple the speed of tandems.";
const PADDING = [cited(PUNCTURES), cited(SPANNERS), cited(CABLES)];

/** A chapter's claims come from its text or from a list, and a revision must treat both alike. */
describe.each(["found", "listed"])("with %s claims", (kind) => {
  const isListed = kind === "listed";
  /** A listed chapter keeps its first list. */
  const revise = (...paragraphs: string[]) => upload(textFile(paragraphs));
  function begin(...paragraphs: string[]) {
    const claims = paragraphs.map((text): [string, string] => {
      return [text.replace(" [SRC-1]", ""), text.includes("[SRC-1]") ? "SRC-1" : ""];
    });
    return upload(textFile(paragraphs), isListed ? listFile(claims) : {});
  }
  const answers = async (chapter: ChapterReview) =>
    (await chapter.rows()).flatMap(({ label, flags }) =>
      flags.map(({ verdict }) => `${label} ${verdict}`),
    );

  test("inserted paragraphs leave every decision standing, and every change at its own passage", async () => {
    const chapter = await begin(cited(OPENING), INVENTED, CHAIN, cited(SENTENCES[5]));
    await chapter.handOn("C1");
    await chapter.correct(await chapter.gap("C2"), TONED_DOWN);
    await chapter.reject(await chapter.gap("C3"));
    await revise(...PADDING, cited(OPENING), INVENTED, CHAIN, cited(SENTENCES[5]));

    expect(await answers(chapter)).toEqual(["C1 handed", "C1 null", "C2 corrected", "C3 rejected"]);
    expect(await chapter.corrected()).toBe(
      chapterText([...PADDING, cited(OPENING), TONED_DOWN, cited(SENTENCES[5])]),
    );
  });

  test("the exported chapter and claims come back without reopening or doubling anything", async () => {
    const chapter = await begin(cited(OPENING), INVENTED, CHAIN, SENTENCES[5]);
    await chapter.correct(await chapter.gap("C2"), TONED_DOWN);
    await chapter.lead.addCitation({
      ...(await chapter.gap("C3")),
      passage: await chapter.passage(),
    });
    await chapter.reject(await chapter.gap("C4"));
    await chapter.lead.addClaim({
      chapterId: chapter.chapterId,
      text: CABLES,
      sourceIds: ["SRC-1"],
    });
    await chapter.finishLayer1();
    const [text, claims] = [await chapter.corrected(), await chapter.records("claims")];

    for (const files of [{ "chapter.md": text }, { "claims.json": JSON.stringify(claims) }]) {
      expect((await upload(files as Record<string, string>)).chapterId).toBe(chapter.chapterId);
      expect(await chapter.unmet("layer1")).toEqual([]);
      expect(await chapter.corrected()).toBe(text);
      expect(await chapter.records("claims")).toEqual(claims);
    }
    const statuses = (await chapter.changeLog()).map(({ status }) => status);
    expect(statuses).toEqual(["in the uploaded text", "applied", "in the uploaded text"]);
  });

  test("a change that the uploaded text has taken in can no longer be undone", async () => {
    const chapter = await begin(cited(OPENING), INVENTED, CHAIN);
    const gaps = await chapter.openTasks("gap");
    await chapter.correct(gaps[0]!, TONED_DOWN);
    await chapter.lead.addCitation({ ...gaps[1]!, passage: await chapter.passage() });
    const claims = isListed && { "claims.json": JSON.stringify(await chapter.records("claims")) };
    await upload({ "chapter.md": await chapter.corrected(), ...claims });
    for (const gap of gaps) await expect(chapter.undo(gap)).rejects.toThrow("has taken this in");
  });

  test("the exported claims alone do not bring a rejected passage back", async () => {
    const chapter = await begin(cited(OPENING), INVENTED, CHAIN);
    await chapter.correct(await chapter.gap("C2"), TONED_DOWN);
    await chapter.reject(await chapter.gap("C3"));
    await upload({ "claims.json": JSON.stringify(await chapter.records("claims")) });
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING), TONED_DOWN]));
  });

  test("a correction whose passage was rewritten is open again, and is not applied", async () => {
    const chapter = await begin(cited(OPENING), INVENTED);
    await chapter.correct(await chapter.gap("C2"), TONED_DOWN);
    await revise(cited(OPENING), REWRITTEN);

    expect(await chapter.openGaps()).toEqual([isListed ? INVENTED : REWRITTEN]);
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING), REWRITTEN]));
    expect(await chapter.changeLog()).toMatchObject([{ status: "lapsed" }]);

    const [gap] = await chapter.openTasks("gap");
    await chapter.reject(gap!);
    expect(await reopened(gap!)).toMatchObject({ verdict: "rejected" });
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING)]));
  });

  describe("a sentence that stands twice", () => {
    const around = (first: string, second: string) => [first, cited(OPENING), second, cited(CHAIN)];
    async function withOneCorrected(label: string) {
      const chapter = await begin(...around(INVENTED, INVENTED));
      await chapter.correct(await chapter.gap(label), TONED_DOWN);
      return chapter;
    }

    test("keeps its correction on the same copy when both have moved", async () => {
      const chapter = await withOneCorrected("C3");
      await revise(...PADDING, ...around(INVENTED, INVENTED));
      expect(await chapter.corrected()).toBe(
        chapterText([...PADDING, ...around(INVENTED, TONED_DOWN)]),
      );
    });

    test.each([
      ["taken in", TONED_DOWN],
      ["rewritten", REWRITTEN],
    ])("does not pass its correction to the other copy once it is %s", async (_, first) => {
      const chapter = await withOneCorrected("C1");
      await revise(...around(first, INVENTED));
      expect(await chapter.corrected()).toBe(chapterText(around(first, INVENTED)));
      expect(await chapter.gap("C3")).toMatchObject({ state: "open" });
    });

    test("does not pass its rejection to the other copy once it has gone", async () => {
      const chapter = await begin(...around(INVENTED, INVENTED));
      await chapter.reject(await chapter.gap("C1"));
      const text = await chapter.corrected();
      await upload({ "chapter.md": text });
      expect(await chapter.corrected()).toBe(text);
      expect(await chapter.gap("C3")).toMatchObject({ state: "open" });
    });
  });
});

test("a lapsed correction opens its flag even when what raised that has gone, and lapses its verdict", async () => {
  const chapter = await upload(textFile([INVENTED]), listFile([[INVENTED, "SRC-2"]]));
  await chapter.setRules({ supportThreshold: 0 });
  const gap = await chapter.gap("C1");
  await chapter.correct(gap, TONED_DOWN);
  await chapter.judge("C1", "accurate");
  await chapter.coordinator.upload(sourceFile("SRC-2", [INVENTED]));
  expect(await reopened(gap)).toMatchObject({ state: "done", verdict: "corrected" });

  await upload(textFile([REWRITTEN]));
  expect(await reopened(gap)).toMatchObject({ state: "open" });
  expect(await chapter.records("flags")).toEqual([]);
});

test("a revised sentence is a new claim, and a sentence that has gone leaves no work", async () => {
  const chapter = await upload(textFile([cited(OPENING), INVENTED, CHAIN]));
  await chapter.lead.dismissFlag(labelled(await chapter.gap(INVENTED)));
  await upload(textFile([cited(OPENING), REWRITTEN]));
  expect(await chapter.rows({ show: "open" })).toMatchObject([{ label: "C4", text: REWRITTEN }]);
  expect(await chapter.page()).toMatchObject({ claims: 2, flags: 1, text: { version: 2 } });
});

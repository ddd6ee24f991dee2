import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  cited,
  INVENTED,
  OPENING,
  SPANNERS,
  useChapterProject,
} from "@/tests/support/chapter-project";
import type { ChapterReview } from "@/tests/support/chapter-review";
import { refusal } from "@/tests/support/project";
import { countDecisions, newRequest } from "@/tests/support/tasks";

const { chapterWith } = useChapterProject();

const FORMULA = "=SUM(1, 2) is what the workshop counts.";

async function handedOver() {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN), cited(FORMULA));
  for (const label of ["C1", "C2", "C3"]) await chapter.handOn(label);
  return chapter;
}

function preview(
  { lead, chapterId }: ChapterReview,
  fileName: string,
  content: string | Uint8Array,
) {
  return lead.previewVerdicts({
    chapterId,
    fileName,
    base64: Buffer.from(content).toString("base64"),
  });
}

function importing({ chapterId }: ChapterReview, previewed: Awaited<ReturnType<typeof preview>>) {
  const verdicts = previewed.map(({ claim, status, reason, suggestion }) => {
    return {
      claimId: claim!.id,
      fingerprint: claim!.fingerprint,
      status: status!,
      reason,
      suggestion,
    };
  });
  return { chapterId, fileName: "verdicts", expert: "Visitor", verdicts, ...newRequest() };
}

function flagsFile(...entries: object[]): [string, string] {
  const filled = entries.map((entry) => ({ status: "accurate", reason: "It is so.", ...entry }));
  return ["flags.json", JSON.stringify(filled)];
}

test("the exported CSV comes back filled in, once, with the expert's name and the importer's", async () => {
  const chapter = await handedOver();
  const { content } = await chapter.expert.exportLayer2({ ...chapter, format: "csv" });
  const rows = parse<Record<string, string>>(content as string, { columns: true, bom: true });
  Object.assign(rows[0]!, { status: "Accurate", reason: "It is so." });
  Object.assign(rows[2]!, { status: "needs review", reason: "Unclear.", suggestion: CABLES });
  const previewed = await preview(chapter, "layer-2.csv", stringify(rows, { header: true }));
  expect(previewed).toMatchObject([
    { problem: null, match: "same", claim: { text: OPENING } },
    { problem: null, match: "same", claim: { text: FORMULA } },
  ]);
  expect(await chapter.records("flags")).toEqual([]);

  const input = importing(chapter, previewed);
  await Promise.all([1, 2].map(() => chapter.lead.importVerdicts(input)));
  expect(await countDecisions(await chapter.task("judgement", "C1"))).toBe(1);
  expect((await chapter.view("C1")).verdict?.by).toBe("Visitor, imported by Lead");
  expect(await chapter.openTasks("suggestion")).toMatchObject([{ text: FORMULA }]);
});

test("the exported workbook and flags.json read back as the verdicts that they hold", async () => {
  const chapter = await handedOver();
  await chapter.judge("C3", "reject", { note: "-1 is nearer.", suggestion: "@lead: cut it." });
  const workbook = await chapter.expert.exportLayer2({ ...chapter, format: "xlsx" });
  const flags = await chapter.expert.exportClaimRecords({ ...chapter, file: "flags" });
  const read = () =>
    Promise.all(
      [workbook, flags].map((file) => preview(chapter, file.fileName, file.content as string)),
    );
  const known = [{ problem: "The claim has this verdict already." }];
  expect(await read()).toMatchObject([known, known]);

  await chapter.undo(await chapter.task("judgement", "C3"), chapter.expert);
  const [fromWorkbook] = await read();
  expect(fromWorkbook).toMatchObject([{ problem: null, match: "same" }]);
  await chapter.lead.importVerdicts(importing(chapter, fromWorkbook!));
  expect(await chapter.records("flags")).toEqual(JSON.parse(flags.content as string));
});

test("ids from another list are shown beside the claims that they name here", async () => {
  const chapter = await handedOver();
  const file = flagsFile(
    { claim_id: "C1" },
    { claim_id: "c2", text: INVENTED },
    { claim_id: "C9" },
    { claim_id: "C3", chapter: "Brakes" },
    { claim_id: "C3", status: "reject" },
  );
  expect(await preview(chapter, ...file)).toMatchObject([
    { problem: null, match: "unknown", claim: { text: OPENING } },
    { problem: null, match: "different", claim: { text: CHAIN } },
    { problem: "This chapter has no claim C9.", claim: null },
    { problem: "It is for another chapter, “Brakes”." },
    { problem: expect.stringContaining("no suggestion") },
  ]);
});

test("a file with no verdicts is refused by name", async () => {
  const chapter = await handedOver();
  const { content } = await chapter.expert.exportLayer2({ ...chapter, format: "csv" });
  await expect(preview(chapter, "blank.csv", content as string)).rejects.toThrow(
    "No row of blank.csv",
  );
  await expect(preview(chapter, "notes.txt", "Hello.")).rejects.toMatchObject(
    refusal("invalid", "notes.txt"),
  );
});

test("nothing is stored when one claim has changed since the preview, or is named twice", async () => {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN));
  const previewed = await preview(chapter, ...flagsFile({ claim_id: "C1" }, { claim_id: "C2" }));
  const twice = chapter.lead.importVerdicts(importing(chapter, [...previewed, ...previewed]));
  await expect(twice).rejects.toMatchObject(refusal("invalid", "about one claim"));
  await chapter.correct(await chapter.flag("C2"), CABLES);
  await expect(chapter.lead.importVerdicts(importing(chapter, previewed))).rejects.toThrow(
    "C2 has changed",
  );
  expect(await chapter.layer2()).toEqual([]);
});

test("a new suggestion under the same status reaches the lead, and another status the coordinator", async () => {
  const chapter = await handedOver();
  await chapter.judge("C1", "needs-review", { suggestion: CABLES });
  await chapter.judge("C2", "unverifiable");
  const file = flagsFile(
    { claim_id: "C1", status: "needs-review", suggestion: SPANNERS },
    { claim_id: "C2" },
  );
  await chapter.lead.importVerdicts(importing(chapter, await preview(chapter, ...file)));
  expect(await chapter.records("flags")).toMatchObject([{ claim_id: "C1", suggestion: SPANNERS }]);
  expect(await chapter.task("judgement", "C2")).toMatchObject({ state: "disputed" });
});

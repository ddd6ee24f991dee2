import { describe, expect, test } from "vitest";
import type { FileKind } from "@/lib/formats/intake/kinds";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, refusal, runJobs, type Person } from "@/tests/support/project";
import {
  CHAPTER,
  CLAIMS,
  distillateText,
  PARAPHRASE,
  SENTENCE,
  sourceText,
} from "@/tests/support/upload-files";
import type { UploadReport } from "./get-upload-report";

useTestDatabase();

/** Nothing in it or in its name says that it is a chapter. */
const PLAIN_DRAFT = "# Keeping tools\n\nSharpen the blade before each season.\n";

async function correct(
  person: Person,
  { id: uploadId, files }: UploadReport,
  path: string,
  takenAs: FileKind,
): Promise<UploadReport & { effect: string | null }> {
  const uploadFileId = files.rows.find((file) => file.path === path)!.id;
  const { effect } = await person.correctUploadFile({ uploadFileId, takenAs });
  await runJobs();
  return { ...(await person.getUploadReport({ uploadId })), effect };
}

async function currentText(projectId: string): Promise<string | undefined> {
  const where = { currentFor: { projectId } };
  return (await database().distillateVersion.findFirst({ where }))?.text;
}

describe("a file wrongly taken for a source", () => {
  test("is withdrawn, joins its claims as their chapter, and is remembered", async () => {
    const { coordinator, projectId } = await newProject();
    const files = { "draft.md": PLAIN_DRAFT, "claims.json": CLAIMS };
    const report = await correct(
      coordinator,
      await coordinator.upload(files),
      "draft.md",
      "chapter",
    );

    expect(report.effect).toBe("Version 1 of draft was withdrawn.");
    expect((await coordinator.listSources()).rows).toMatchObject([{ standing: "withdrawn" }]);
    const chapters = await database().chapter.findMany({
      where: { projectId },
      include: { _count: { select: { claims: true } } },
    });
    expect(chapters).toMatchObject([{ title: "Keeping tools", _count: { claims: 2 } }]);
    expect((await coordinator.upload(files)).files.rows).toMatchObject([
      { kind: "claims", outcome: "unchanged" },
      { kind: "chapter", outcome: "unchanged" },
    ]);
  });

  test("gives way to the version that it had replaced", async () => {
    const { coordinator } = await newProject();
    await coordinator.upload({ "A.md": sourceText("A") });
    await correct(
      coordinator,
      await coordinator.upload({ "A.md": PLAIN_DRAFT }),
      "A.md",
      "attachment",
    );
    const { id: sourceId } = (await coordinator.listSources()).rows[0]!;
    expect(await coordinator.getSource({ sourceId })).toMatchObject({
      title: "Notes on A",
      versions: { rows: [{ standing: "withdrawn" }, { standing: "admitted" }] },
    });
  });

  test("is withdrawn from the report of a second upload too, but not for a spare copy", async () => {
    const { coordinator } = await newProject();
    const first = await coordinator.upload({
      "a/A.md": sourceText("A"),
      "b/copy.md": sourceText("A"),
    });
    expect((await correct(coordinator, first, "b/copy.md", "attachment")).effect).toBeNull();
    const second = await coordinator.upload({ "A.md": sourceText("A") });
    expect((await correct(coordinator, second, "A.md", "attachment")).effect).toContain(
      "withdrawn",
    );
  });

  test("needs a coordinator once it is admitted", async () => {
    const { coordinator, reviewer } = await newProject();
    const report = await reviewer.upload({ "A.md": sourceText("A") });
    await coordinator.admitSource({ versionId: report.candidates[0]!.versionId });
    await expect(correct(reviewer, report, "A.md", "attachment")).rejects.toMatchObject(
      refusal("forbidden", "is admitted"),
    );
  });
});

describe("a file wrongly taken for a distillate", () => {
  const ARTICLE = "# On distilling\n\nHeat the still slowly.\n";

  test("leaves no distillate, awaited source, task or batch behind", async () => {
    const { coordinator, projectId } = await newProject();
    const first = await coordinator.upload({ "still.distillate.md": ARTICLE });
    expect(first.batches).toHaveLength(1);
    const report = await correct(coordinator, first, "still.distillate.md", "source");

    expect(report).toMatchObject({ batches: [], awaited: [], tally: { added: 1 } });
    expect((await coordinator.listSources()).rows).toMatchObject([
      { standing: "admitted", distillateId: null, batch: null },
    ]);
    expect(await database().task.count({ where: { projectId } })).toBe(0);
    expect(await database().batch.count({ where: { projectId } })).toBe(0);
  });

  test("gives the distillate its earlier text back", async () => {
    const { coordinator, projectId } = await newProject();
    await coordinator.upload({ "A.md": sourceText("A"), "notes.md": distillateText("A") });
    const template = distillateText("A", "Put the first quote here.");
    const report = await coordinator.upload({ "A.distillate.md": template });
    expect(await currentText(projectId)).toBe(template);
    await correct(coordinator, report, "A.distillate.md", "attachment");
    expect(await currentText(projectId)).toBe(distillateText("A"));
  });

  test("stays once a sample has been drawn from it, so that none is drawn twice", async () => {
    const { coordinator } = await newProject();
    const report = await coordinator.upload({
      "A.md": sourceText("A"),
      "notes.md": distillateText("A"),
    });
    await expect(correct(coordinator, report, "notes.md", "attachment")).rejects.toMatchObject(
      refusal("conflict", "review has begun"),
    );
  });

  test("cannot be removed by a colleague who uploads a copy", async () => {
    const { lead, reviewer } = await newProject();
    await lead.upload({ "notes.md": distillateText("A") });
    const copy = await reviewer.upload({ "notes.md": distillateText("A") });
    await expect(correct(reviewer, copy, "notes.md", "attachment")).rejects.toMatchObject(
      refusal("forbidden"),
    );
  });
});

test("a file wrongly taken for a chapter leaves no chapter, and a reviewer's is only a candidate", async () => {
  const { reviewer, projectId } = await newProject();
  const report = await correct(
    reviewer,
    await reviewer.upload({ "book.md": CHAPTER }),
    "book.md",
    "source",
  );
  expect(report.candidates).toMatchObject([{ label: "book" }]);
  expect(await database().chapter.count({ where: { projectId } })).toBe(0);
});

test("a reviewer cannot get a source admitted by correcting a coordinator's upload", async () => {
  const { coordinator, reviewer } = await newProject();
  const report = await coordinator.upload({ "book.md": CHAPTER });
  await expect(correct(reviewer, report, "book.md", "source")).rejects.toMatchObject(
    refusal("forbidden"),
  );
});

test("a correction to what the file cannot be read as changes nothing", async () => {
  const { coordinator } = await newProject();
  const report = await coordinator.upload({ "A.md": sourceText("A") });
  await expect(correct(coordinator, report, "A.md", "claims")).rejects.toMatchObject(
    refusal("invalid"),
  );
  expect((await coordinator.listSources()).counts.admitted).toBe(1);
});

test.each([true, false])(
  "a version that would undo a repair asks first (agreed: %s)",
  async (agrees) => {
    const { coordinator, projectId } = await newProject();
    const faulty = distillateText("A", PARAPHRASE);
    await coordinator.upload({ "A.md": sourceText("A"), "notes.md": faulty });
    const { id, currentVersionId } = await database().distillate.findFirstOrThrow({
      where: { projectId },
    });
    const repaired = distillateText("A", SENTENCE);
    await coordinator.editDistillate({
      distillateId: id,
      baseVersionId: currentVersionId!,
      text: repaired,
    });

    const stale = faulty.replace("Power tools.", "Garden tools.");
    const { id: uploadId, questions } = await coordinator.upload({ "notes.md": stale });
    expect(await currentText(projectId)).toBe(repaired);

    const answer = { uploadFileId: questions[0]!.id, agrees };
    await coordinator.answerOverwrite(answer);
    await runJobs();
    expect(await currentText(projectId)).toBe(agrees ? stale : repaired);
    expect((await coordinator.getUploadReport({ uploadId })).files.rows).toMatchObject([
      { outcome: agrees ? "newVersion" : "attachment" },
    ]);
    await expect(coordinator.answerOverwrite(answer)).rejects.toMatchObject(refusal("conflict"));
  },
);

test("a list of thousands of claims can be taken back", async () => {
  const { coordinator, projectId } = await newProject();
  const claims = Array.from({ length: 2500 }, (_, index) => ({
    claim_id: `C${index}`,
    text: `Bolt ${index} is tight.`,
    source_ids: [],
  }));
  const report = await coordinator.upload({ "claims.json": JSON.stringify(claims) });
  expect(report.tally.added).toBe(1);
  await correct(coordinator, report, "claims.json", "attachment");
  expect(await database().chapter.count({ where: { projectId } })).toBe(0);
});

import { describe, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, refusal, runJobs, type Person } from "@/tests/support/project";
import { distillateText, PARAPHRASE, sourceText } from "@/tests/support/upload-files";
import type { SourceView } from "./get-source";

useTestDatabase();

async function onlySource(person: Person): Promise<SourceView> {
  const { rows } = await person.listSources();
  return person.getSource({ sourceId: rows[0]!.id });
}

async function quoteStatus(projectId: string): Promise<string> {
  await runJobs();
  return (await database().quote.findFirstOrThrow({ where: { distillate: { projectId } } })).status;
}

describe("versions", () => {
  const TEXT = sourceText("A", "The café’s knives\nare honed daily.");

  test.each([
    ["Windows line ends", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
    ["a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["Windows-1252", Buffer.from(TEXT.replace("’", "\x92"), "latin1")],
  ])("the same text saved with %s is no new version", async (_name, bytes) => {
    const { coordinator } = await newProject();
    await coordinator.upload({ "A.md": TEXT });
    expect((await coordinator.upload({ "A.md": bytes })).tally.unchanged).toBe(1);
  });

  test("an earlier version uploaded again does not come back into use", async () => {
    const { coordinator } = await newProject();
    await coordinator.upload({ "A.md": TEXT });
    await coordinator.upload({ "A.md": sourceText("A") });
    expect((await coordinator.upload({ "A.md": TEXT })).tally.unchanged).toBe(1);
    expect((await onlySource(coordinator)).shown).toMatchObject({
      number: 2,
      standing: "admitted",
    });
  });

  test("a change to the front matter alone is a new version, and is shown as such", async () => {
    const { coordinator } = await newProject();
    await coordinator.upload({ "A.md": TEXT });
    await coordinator.upload({ "A.md": TEXT.replace("Notes on A", "Knives") });
    const { title, shown } = await onlySource(coordinator);
    expect(title).toBe("Knives");
    expect(await coordinator.compareSourceVersions({ versionId: shown!.id })).toMatchObject({
      fields: [{ name: "title", from: "Notes on A", to: "Knives" }],
      passages: [],
    });
  });

  test("a candidate is compared with the admitted text, not with the candidate before it", async () => {
    const { coordinator, reviewer } = await newProject();
    await coordinator.upload({ "A.md": sourceText("A") });
    await reviewer.upload({ "A.md": sourceText("A", PARAPHRASE) });
    const third = await reviewer.upload({ "A.md": `${sourceText("A", PARAPHRASE)}\nThe end.\n` });
    const { versionId } = third.candidates[0]!;
    const { since, passages } = await coordinator.compareSourceVersions({ versionId });
    const added = passages.flat().filter(({ kind }) => kind === "added");
    expect([since, ...added.map(({ text }) => text.trim())]).toEqual([1, "much", "The end."]);
  });
});

describe("admission", () => {
  test("a drafter's version that holds its invented quote counts only once it is admitted", async () => {
    const { coordinator, reviewer, projectId } = await newProject();
    await coordinator.upload({
      "A.md": sourceText("A"),
      "notes.md": distillateText("A", PARAPHRASE),
    });
    const { candidates } = await reviewer.upload({ "A.md": sourceText("A", PARAPHRASE) });
    const { versionId } = candidates[0]!;
    expect(await quoteStatus(projectId)).toBe("fail");
    await expect(reviewer.admitSource({ versionId })).rejects.toMatchObject(refusal("forbidden"));

    await coordinator.admitSource({ versionId });
    expect(await quoteStatus(projectId)).toBe("pass");
  });

  test("withdrawing a source re-runs its checks and keeps the reason, and it can be admitted again", async () => {
    const { coordinator, projectId } = await newProject();
    await coordinator.upload({ "A.md": sourceText("A"), "notes.md": distillateText("A") });
    const versionId = (await onlySource(coordinator)).shown!.id;
    await expect(coordinator.withdrawSource({ versionId, reason: " " })).rejects.toMatchObject(
      refusal("invalid"),
    );
    await coordinator.withdrawSource({ versionId, reason: "It was retracted." });
    expect(await quoteStatus(projectId)).toBe("waiting");
    expect(await onlySource(coordinator)).toMatchObject({
      standing: "withdrawn",
      withdrawalReason: "It was retracted.",
    });

    await coordinator.admitSource({ versionId });
    expect(await quoteStatus(projectId)).toBe("pass");
  });

  test("a page opened earlier cannot admit an older candidate in bulk, and then admits none", async () => {
    const { coordinator, reviewer } = await newProject();
    const earlier = await reviewer.upload({ "A.md": sourceText("A"), "B.md": sourceText("B") });
    await coordinator.upload({ "B.md": sourceText("B", PARAPHRASE) });
    const versionIds = earlier.candidates.map(({ versionId }) => versionId);
    await expect(coordinator.admitSources({ versionIds })).rejects.toMatchObject(
      refusal("conflict"),
    );
    expect((await coordinator.listSources()).counts).toMatchObject({ admitted: 1, candidate: 1 });

    await coordinator.admitSources({ versionIds: versionIds.slice(0, 1) });
    expect((await coordinator.listSources()).counts).toMatchObject({ admitted: 2, candidate: 0 });
  });
});

describe("reading", () => {
  test("find ignores case, wrapping and the kind of quotation mark, and takes symbols literally", async () => {
    const { coordinator, viewer } = await newProject();
    await coordinator.upload({ "A.txt": "The Smith’s\nprice (net) rose. The smith's price fell." });
    const { readingId } = (await onlySource(viewer)).shown!;
    const { text } = await viewer.readWindow({ readingId, index: 0 });
    const find = async (query: string): Promise<string[]> =>
      (await viewer.findInSource({ readingId, query })).spans.map((span) => text.slice(...span));

    expect(await find("smith's price")).toEqual(["Smith’s\nprice", "smith's price"]);
    expect(await find("(net")).toEqual(["(net"]);
    expect(await find("r.se")).toEqual([]);
  });

  test("a reading is not shown to another project, even while it is cached", async () => {
    const { coordinator } = await newProject();
    await coordinator.upload({ "A.md": sourceText("A") });
    const { readingId } = (await onlySource(coordinator)).shown!;
    await coordinator.readWindow({ readingId, index: 0 });
    const stranger = (await newProject()).coordinator;
    await expect(stranger.readWindow({ readingId, index: 0 })).rejects.toMatchObject(
      refusal("not-found"),
    );
  });
});

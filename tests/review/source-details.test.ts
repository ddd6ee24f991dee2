import { describe, expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { sourceFile, sourceText } from "@/tests/support/drafts";
import { newProject, type Person } from "@/tests/support/project";
import { LABEL, newReview } from "@/tests/support/review";

useTestDatabase();

describe("edited details", () => {
  test("leave an approval standing and outlast a version, while other fields follow the file", async () => {
    const review = await newReview();
    const { coordinator } = review;
    await review.confirmAndApprove();
    const { id: sourceId, admittedVersionId } = await review.source();
    const changes = { title: " The  workshop’s year " };
    await coordinator.editSourceMetadata({ versionId: admittedVersionId!, changes });
    expect(await review.exported()).toHaveProperty(["approval.json"]);

    const frontMatter = "---\ntitle: Notes\nauthor: The volunteers\n---\n";
    await coordinator.upload({ [`${LABEL}.md`]: frontMatter + sourceText(LABEL) });
    expect(await coordinator.getSource({ sourceId })).toMatchObject({
      title: "The workshop’s year",
      shown: {
        metadata: { title: "The workshop’s year", author: "The volunteers" },
        metadataInFile: { title: "Notes" },
      },
    });
  });

  test("follow the file again once they are set to what it says", async () => {
    const review = await newReview();
    const { coordinator } = review;
    const versionId = (await review.source()).admittedVersionId!;
    for (const title of ["Another", "Workshop"]) {
      await coordinator.editSourceMetadata({ versionId, changes: { title } });
    }
    await coordinator.upload({ [`${LABEL}.md`]: sourceText(LABEL).replace("Workshop", "Shed") });
    expect((await review.source()).title).toBe("Shed");
  });
});

describe("a list of tiers", () => {
  const SOURCES = { ...sourceFile("A"), ...sourceFile("B") };
  const list = (rows: string) => ({ "tiers.csv": `Source;Tier;Rationale\r\n${rows}` });

  async function tiersOf(person: Person): Promise<(number | null)[]> {
    return (await person.listSources()).rows.map(({ tier }) => tier);
  }

  async function reportOn(person: Person, files: Record<string, string | Uint8Array>) {
    const report = await person.upload(files);
    return report.files.rows.find(({ path }) => path === "tiers.csv");
  }

  test("applies to the sources that come with it, and names what matches none", async () => {
    const { coordinator } = await newProject();
    const row = await reportOn(coordinator, {
      ...list("a.md;1;Official\r\nB;4;\r\nC;2;"),
      ...SOURCES,
    });
    expect(await tiersOf(coordinator)).toEqual([1, 4]);
    expect(row).toMatchObject({ outcome: "added" });
    expect(row!.message).toMatch(/tier of 2 sources\. C matches no source.*more than a quarter/);
  });

  test("uploaded again keeps a later edit, until the list itself changes", async () => {
    const { coordinator } = await newProject();
    await coordinator.upload({ ...SOURCES, ...list("A;1;\r\nB;2;") });
    const sourceId = (await coordinator.listSources()).rows[0]!.id;
    await coordinator.setSourceTier({ sourceId, tier: 3, rationale: "Only a blog." });

    const row = await reportOn(coordinator, list("A;1;\r\nB;1;"));
    expect(row!.message).toContain("later change to A stays");
    expect(await tiersOf(coordinator)).toEqual([3, 1]);
    await coordinator.upload(list("A;2;\r\nB;1;"));
    expect(await tiersOf(coordinator)).toEqual([2, 1]);
  });

  test("sets nothing when a reviewer uploads it, or when one row is wrong", async () => {
    const { coordinator, reviewer } = await newProject();
    await coordinator.upload(SOURCES);
    expect(await reportOn(reviewer, list("A;1;"))).toMatchObject({ outcome: "attachment" });
    expect(await reportOn(coordinator, list("A;1;\r\nB;5;"))).toMatchObject({
      outcome: "refused",
      message: expect.stringContaining('"B" (line 3) has the tier "5"'),
    });
    expect(await tiersOf(coordinator)).toEqual([null, null]);
  });
});

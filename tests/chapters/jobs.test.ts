import { expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { MAX_ATTEMPTS } from "@/lib/platform/jobs/lease";
import {
  CHAIN,
  cited,
  INVENTED,
  OPENING,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled } from "@/tests/support/chapter-review";
import { runJobs } from "@/tests/support/project";

const { project, chapterWith } = useChapterProject();

const CHECKS = { kind: "check-chapter" };

test("an upload is checked by one job, and a decision that changes no words needs none", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  await chapter.lead.dismissFlag(labelled(await chapter.gap("C2")));
  expect(await database().job.findMany({ where: CHECKS })).toMatchObject([{ status: "done" }]);
});

test("a chapter cannot be closed while the evidence for a claim is still being found", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  await chapter.finishLayer1();
  await chapter.lead.correctClaim({
    ...(await chapter.changing(await chapter.flag("C2"))),
    wording: CHAIN,
  });
  expect((await chapter.page()).checking).toBe("running");
  await expect(chapter.lead.closeLayer1(await chapter.signing())).rejects.toThrow(
    "Finding the evidence",
  );
});

test("a check that keeps failing stops, says so, and can be started again", async () => {
  const db = database();
  const { readingId } = await db.sourceVersion.findFirstOrThrow();
  const lost = await db.reading.findUniqueOrThrow({ where: { id: readingId } });
  // A worker keeps the readings that it has seen, so this one needs an id that is new to it.
  const { id } = await db.reading.create({
    data: { ...lost, id: undefined, documentFileId: "gone" },
  });
  await db.sourceVersion.updateMany({ data: { readingId: id } });

  const chapter = await chapterWith(cited(OPENING));
  expect(await db.job.findMany({ where: CHECKS })).toMatchObject([
    { status: "failed", attempts: MAX_ATTEMPTS },
  ]);
  expect(await chapter.page()).toMatchObject({
    checking: "stopped",
    checkFailure: expect.any(String),
  });
  expect(await chapter.unmet("layer1")).toContain("check");

  await db.sourceVersion.updateMany({ data: { readingId } });
  await project().reviewer.checkChapterAgain(chapter);
  await runJobs();
  expect(await chapter.page()).toMatchObject({ checking: "done", checkFailure: null });
  await db.job.deleteMany({ where: { status: "failed" } });
});

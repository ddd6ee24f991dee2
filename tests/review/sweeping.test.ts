import { expect, test } from "vitest";
import { refreshChapters } from "@/lib/features/chapters/checking/sweep-chapters";
import { runPendingJobs, type JobHandler } from "@/lib/platform/jobs/runner";
import { jobHandlers } from "@/lib/server/jobs";
import { chapterText, INVENTED } from "@/tests/support/chapter-project";
import { useTestDatabase } from "@/tests/support/database";
import { sourceWithDistillate } from "@/tests/support/drafts";
import { newProject } from "@/tests/support/project";
import { uploadWithoutRunning } from "@/tests/support/upload";

useTestDatabase();

/** The kinds of the jobs, in the order in which they ran. */
async function runAndList(): Promise<string[]> {
  const ran: string[] = [];
  const listing = Object.entries(jobHandlers).map(([kind, handler]): [string, JobHandler] => [
    kind,
    (job) => {
      ran.push(kind);
      return handler(job);
    },
  ]);
  await runPendingJobs(Object.fromEntries(listing));
  return ran;
}

test("an upload waits for one chapter of a sweep, and every chapter is checked afterwards", async () => {
  const { projectId, coordinator } = await newProject();
  for (const title of ["Chains", "Brakes", "Wheels"]) {
    await coordinator.upload({ [`${title}.chapter.md`]: chapterText([INVENTED], title) });
  }
  await refreshChapters(projectId, "all");
  await uploadWithoutRunning(coordinator, projectId, sourceWithDistillate("SRC-1"));

  const ran = (await runAndList()).filter((kind) => kind !== "sweep-chapters");
  expect(ran).toEqual([
    "check-chapter",
    "take-in-upload",
    "refresh-checks",
    "check-chapter",
    "check-chapter",
    "check-chapter",
  ]);
});

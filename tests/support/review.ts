import { strFromU8, unzipSync } from "fflate";
import type { BatchRequirement } from "@/lib/checks/gates/batch-gate";
import type { Rules } from "@/lib/checks/rules";
import { database } from "@/lib/platform/database/client";
import type { Download } from "@/lib/platform/download";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { sourceWithDistillate, type Draft } from "./drafts";
import { newProject, runJobs, type Person, type TestProject } from "./project";
import { confirming, findTasks, firstTask } from "./tasks";
import type { Files } from "./upload";

export const LABEL = "SRC-1";

/** Every quote is spot-checked and rechecked, so that a test can choose the one it follows. */
export const SAMPLE_EVERYTHING = { spotChecks: 20, recheckPercent: 100 };

export async function bytesOf({ content }: Download): Promise<Buffer> {
  return Buffer.from(await new Response(content as BodyInit).arrayBuffer());
}

export function unzipped({ content }: Download): Record<string, string> {
  const entries = Object.entries(unzipSync(content as Uint8Array));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** The steps of one batch's review. Where a step needs a source, it is `LABEL` unless named. */
export function reviewOf(project: TestProject, batchId: string) {
  const { projectId, coordinator, reviewer } = project;

  const page = (person = coordinator) => person.getBatch({ batchId });
  const openTasks = (kind: TaskKind) => findTasks({ batchId, kind, state: "open" });
  const source = (label = LABEL) =>
    database().source.findFirstOrThrow({
      where: { projectId, label },
      include: {
        distillate: true,
        admittedVersion: true,
        versions: { orderBy: { number: "asc" } },
      },
    });
  const distillateId = async (label?: string) => (await source(label)).distillate!.id;

  /** What the editor holds once it has opened the distillate. */
  async function editor(label?: string) {
    const ids = { distillateId: await distillateId(label) };
    const { versionId, text } = await coordinator.getDistillateText(ids);
    return { ...ids, baseVersionId: versionId, text };
  }

  async function confirmSamples() {
    for (const task of await openTasks("spotCheck")) {
      await coordinator.spotCheckQuote(confirming(task));
    }
    for (const task of await openTasks("recheck")) await reviewer.recheckQuote(confirming(task));
  }

  async function approve() {
    await coordinator.approveBatch({ batchId, fingerprint: (await page()).fingerprint });
  }

  return {
    ...project,
    batchId,
    page,
    source,
    distillateId,
    editor,
    openTasks,
    confirmSamples,
    approve,

    /** The first open task of this kind, or the one on the quote with these words. */
    openTask: (kind: TaskKind, text?: string) =>
      firstTask({ batchId, kind, state: "open", quote: text ? { text } : undefined }),
    /** Every task that a draw has made, whatever became of it. */
    drawn: (kind: "spotCheck" | "recheck") => findTasks({ batchId, kind }),
    text: async (label?: string) => (await editor(label)).text,
    quotes: async (label?: string) =>
      (await coordinator.getDistillate({ distillateId: await distillateId(label) })).quotes,
    requirement: async (key: BatchRequirement["key"], person?: Person) =>
      (await page(person)).requirements.find((requirement) => requirement.key === key)!,
    exported: async (what: "approved" | "drafts" = "approved") =>
      unzipped(await project.viewer.exportBatch({ batchId, what })),

    async edit(person: Person, from: string, to: string, label?: string) {
      const opened = await editor(label);
      if (!opened.text.includes(from)) throw new Error(`The distillate does not hold “${from}”.`);
      await person.editDistillate({ ...opened, text: opened.text.replace(from, to) });
    },
    async confirmAndApprove() {
      await confirmSamples();
      await approve();
    },
    async setRules(rules: Partial<Rules>) {
      await coordinator.updateProject({ rules });
      await runJobs();
    },
    /** Returns the id of the version, for admitting it again. */
    async withdraw(label?: string) {
      const versionId = (await source(label)).admittedVersionId!;
      await coordinator.withdrawSource({ versionId, reason: "Its author retracted it." });
      await runJobs();
      return versionId;
    },
  };
}

export type Review = ReturnType<typeof reviewOf>;

/** Another batch in the same project, uploaded by its coordinator. */
export async function uploadBatch(project: TestProject, files: Files): Promise<Review> {
  const { batches } = await project.coordinator.upload(files);
  return reviewOf(project, batches[0]!.id);
}

/** A new project whose coordinator has uploaded one batch: `files`, or a source with this draft. */
export async function newReview(
  given: Draft & { rules?: Partial<Rules>; files?: Files } = {},
): Promise<Review> {
  const project = await newProject();
  if (given.rules) await project.coordinator.updateProject({ rules: given.rules });
  return uploadBatch(project, given.files ?? sourceWithDistillate(LABEL, given));
}

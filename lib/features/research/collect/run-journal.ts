import type { Write } from "@/lib/features/projects/write";
import type { ActiveRun } from "@/lib/features/runs/active-run";
import { requireNotPurged } from "@/lib/features/sources/purged";
import { sourceKey } from "@/lib/formats/source-id";
import { receiveSource } from "@/lib/features/sources/receive-source";
import { discardStage } from "@/lib/features/uploads/store-once";
import { publishFiles, stageFile } from "@/lib/platform/files";
import type { CollectStep } from "@/lib/platform/generated/client";
import { FOR_JOB, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { InputError } from "@/lib/text/input-error";
import type { Arrived, Ending, Intent, Journal, Lead } from "@/lib/web/journal";
import { labelOfPage } from "./label-page";

type Kept = Pick<CollectStep, "outcome" | "message" | "versionId" | "createdAt">;

/** Keeps a run's steps in the database, and takes its pages in as candidate sources. */
export class RunJournal implements Journal {
  constructor(
    private readonly run: ActiveRun,
    private readonly options: {
      /** The source that every page is a version of, if a person chose one. */
      label: string | undefined;
      /** Told of each step as it begins, or is recalled. */
      onStep: (intent: Intent) => void;
    },
  ) {}

  async recall(intent: Intent): Promise<Ending | null> {
    const { db, id: runId } = this.run;
    const { kind, target } = intent;
    this.options.onStep(intent);
    const step = await db.collectStep.findUnique({
      where: { runId_kind_target: { runId, kind, target } },
    });
    if (!step) return null;
    const { outcome, message, address } = step;
    const leads = JSON.parse(step.leads) as Lead[];
    const wentWell = outcome !== "skipped" && outcome !== "failed";
    return { outcome: wentWell ? "done" : outcome, message, address, leads };
  }

  record(intent: Intent, ending: Ending): Promise<void> {
    return this.run.write((write) => this.store(write, intent, ending));
  }

  async keep(intent: Intent, ending: Ending, page: Arrived): Promise<void> {
    const { run } = this;
    const { url, fetchedAt, extension, bytes } = page;
    const label =
      this.options.label ??
      (await labelOfPage(run.db, run.projectId, { asked: intent.target, url }));
    await requireNotPurged(run.db, { projectId: run.projectId, key: sourceKey(label) });
    const fileName = `${label.replace(/[\\/]/g, "-")}.${extension}`;
    const running = { ...FOR_JOB, cancel: run.signal };
    const asSource = { takenAs: "source", bankHeading: "" } as const;
    const file = await runInWorker(running, "identifyAndScreen", fileName, bytes, asSource);
    if (file.kind !== "source") {
      throw new InputError("reason" in file ? file.reason : "It cannot be read as a source.");
    }

    const { id: fileId } = await stageFile(run.projectId, bytes);
    await receiveSource(run, {
      ...{ label, fileId, fileName, document: file.document, flags: file.flags },
      fetched: { address: url.href, fetchedAt },
      // Whoever asked has not seen what the address gives, even if they may admit.
      admits: false,
      report: async (write, { outcome, message, targetId: versionId }) => {
        const isNew = outcome === "added" || outcome === "newVersion";
        await (isNew ? publishFiles(write.tx, [fileId]) : discardStage(write.tx, fileId));
        const kept = { outcome: isNew ? outcome : "unchanged", message, versionId } as const;
        await this.store(write, intent, ending, { ...kept, createdAt: fetchedAt });
      },
    });
  }

  /** A cancelled attempt may still be ending as its successor begins, so the first to store wins. */
  private async store({ tx }: Write, intent: Intent, ending: Ending, kept?: Kept): Promise<void> {
    const runId = this.run.id;
    const { kind, target } = intent;
    const position = await tx.collectStep.count({ where: { runId } });
    await tx.collectStep.upsert({
      where: { runId_kind_target: { runId, kind, target } },
      create: {
        runId,
        position,
        ...intent,
        ...ending,
        leads: JSON.stringify(ending.leads),
        ...kept,
      },
      update: {},
      select: { id: true },
    });
  }
}

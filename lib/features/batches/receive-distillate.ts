import type { Arrival, ReportArrival } from "@/lib/features/projects/arrival";
import { may } from "@/lib/features/projects/permissions";
import { projectRules } from "@/lib/features/projects/project-rules";
import { requestRefreshOf } from "@/lib/features/projects/refresh";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { ensureSource } from "@/lib/features/sources/ensure-source";
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { DistillateVersion } from "@/lib/platform/generated/client";
import { InputError } from "@/lib/text/input-error";
import type { Running } from "@/lib/platform/workers/run-in-worker";
import { plural } from "@/lib/text/plural";
import { checkText, type CheckedText } from "./check-text";
import { moveSource } from "./move-source";
import { onLatestVersion, requireLatest, saveVersion } from "./save-version";
import { resultColumns } from "./store-results";
import { versionsUndoneBy } from "./undone-repairs";

export interface IncomingDistillate {
  sourceLabel: string;
  text: string;
  fileName: string;
  mayUndoRepairs: boolean;
  /** Without it, or without the right to admit, a source that is in a batch stays there. */
  moveToBatchId: string | null;
  newBatch: (write: MemberWrite) => Promise<string>;
  report: ReportArrival;
  running: Running;
}

/** Editors change line ends and trailing spaces without being asked. */
function asTyped(text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  return lines.join("\n").trim();
}

function describeResults({ readingId, quotes, problems }: CheckedText, label: string): string {
  if (readingId === null) {
    return `It waits for ${label}: its quotes are checked once that source is uploaded and admitted.`;
  }
  const count = (wanted: string): number => quotes.filter(({ status }) => status === wanted).length;
  const [failures, uncheckable] = [count("fail"), count("uncheckable")];
  const outcome =
    (failures === 0 ? "none fails" : plural(failures, "fails", "fail")) +
    (uncheckable === 0 ? "" : `, and ${uncheckable} cannot be checked`);
  const faults = problems.map(({ message }) => message);
  return [
    `${plural(quotes.length, "quote")} checked against ${label}: ${outcome}.`,
    ...faults,
  ].join(" ");
}

/** Why the file makes no new version, or null if it does. */
function reasonToStop(
  { text, mayUndoRepairs }: IncomingDistillate,
  versions: DistillateVersion[],
): Omit<Arrival, "targetId"> | null {
  const incoming = asTyped(text);
  const same = versions.findLast((version) => asTyped(version.text) === incoming);
  if (same) {
    const later = same.number < versions.length ? ` Version ${versions.length} stays in use.` : "";
    return { outcome: "unchanged", message: `It is the same as version ${same.number}.${later}` };
  }
  const undone = mayUndoRepairs ? [] : versionsUndoneBy(text, versions);
  if (undone.length === 0) return null;
  const changes = undone.map(({ summary }) => summary).join("; ");
  const message = `It would undo ${plural(undone.length, "change")} made here: ${changes}.`;
  return { outcome: "needsConsent", message };
}

/** A file whose bank cannot be found would otherwise wipe out the results of one whose bank can. */
async function requireSomethingToCheck(
  db: Transaction,
  distillateId: string,
  { quotes, rules }: CheckedText,
): Promise<void> {
  if (quotes.some(({ origin }) => origin === "bank")) return;
  const inUse = await db.quote.count({ where: { distillateId, origin: "bank", droppedAt: null } });
  if (inUse === 0) return;
  throw new InputError(
    `It has no quotes under “${rules.bankHeading}”, so the earlier version stays in use. Add them and upload it again.`,
  );
}

async function takeIn(context: ProjectContext, incoming: IncomingDistillate): Promise<void> {
  const { db, projectId } = context;
  const { sourceLabel, fileName, report } = incoming;
  const known = await db.source.findUnique({
    where: { projectId_key: { projectId, key: sourceKey(sourceLabel) } },
    include: {
      admittedVersion: true,
      batchEntry: true,
      distillate: { include: { versions: { orderBy: { number: "asc" } } } },
    },
  });
  const earlier = known?.distillate;
  // Each batch has its own seed, so a drafter who could move a source could draw its sample anew.
  const mayMove = !known?.batchEntry || may(context.actor, "admit");
  const moveToBatchId = mayMove ? incoming.moveToBatchId : null;

  const stop = earlier && reasonToStop(incoming, earlier.versions);
  if (stop) {
    await context.write(async (write) => {
      if (moveToBatchId && stop.outcome === "unchanged") {
        await moveSource(write, earlier.sourceId, moveToBatchId);
        await requestRefreshOf(write, earlier.sourceId, "none");
      }
      await report(write, { ...stop, targetId: earlier.id });
    });
    return;
  }

  const readingId = known?.admittedVersion?.readingId ?? null;
  const rules = await projectRules(db, projectId);
  const checked = await checkText(incoming.text, readingId, rules, incoming.running);
  if (earlier) await requireSomethingToCheck(db, earlier.id, checked);
  await context.write(async (write) => {
    const { id: sourceId, label } = await ensureSource(write, sourceLabel);
    await requireLatest(write.tx, sourceId, earlier?.currentVersionId ?? null);
    const entry = await write.tx.batchEntry.findUnique({ where: { sourceId } });
    const batchId = moveToBatchId ?? entry?.batchId ?? (await incoming.newBatch(write));
    await moveSource(write, sourceId, batchId);

    const { id } =
      earlier ??
      (await write.tx.distillate.create({
        data: { projectId, sourceId, ...resultColumns(checked) },
      }));
    const summary = `Uploaded as ${fileName}`;
    await saveVersion(write, id, { checked, origin: "upload", summary, fileName });
    // A project's jobs run in order, so this one draws after the upload's last file.
    await requestRefreshOf(write, sourceId, known ? "none" : "lacking");
    await report(write, {
      outcome: earlier ? "newVersion" : "added",
      message: describeResults(checked, label),
      targetId: id,
    });
  });
}

export function receiveDistillate(
  context: ProjectContext,
  incoming: IncomingDistillate,
): Promise<void> {
  return onLatestVersion(() => takeIn(context, incoming));
}

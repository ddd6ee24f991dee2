import { format } from "date-fns/format";
import { pathsOf } from "@/lib/features/projects/paths";
import { parseRules } from "@/lib/features/projects/project-rules";
import type { ActiveRun } from "@/lib/features/runs/active-run";
import { modelOf, nameOfModel } from "@/lib/features/runs/outside-output";
import type { RunOutcome } from "@/lib/features/runs/run";
import { metadataOf } from "@/lib/features/sources/metadata";
import { loadDocument, workOnReading } from "@/lib/features/sources/readings";
import { draftDistillate, type Draft } from "@/lib/pipelines/drafting/draft-distillate";
import { plural } from "@/lib/text/plural";
import { readConceptList } from "./concept-list";
import { findTarget, mayReplace, readableVersion } from "./draft-target";
import type { DraftInput } from "./start-draft";
import { checkDraft, storeDraft } from "./store-draft";

export interface DraftResult extends Pick<Draft, "text" | "dropped" | "unread"> {
  sourceId: string;
  model: string;
  batchId: string | null;
}

async function draftFor(run: ActiveRun, input: DraftInput): Promise<Draft> {
  const { db, projectId } = run;
  const { objective, concepts, outside } = input;
  const source = await findTarget(db, projectId, input.sourceId);
  const version = readableVersion(source);
  const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  const brief = {
    sourceId: source.label,
    metadata: metadataOf(version, source),
    objective,
    concepts: null,
    seedClaims: JSON.parse(project.seedClaims) as string[],
    rules: parseRules(project.rules),
    date: format(new Date(), "yyyy-MM-dd"),
  };
  if (outside) {
    const running = { lane: "job", cancel: run.signal } as const;
    return workOnReading(running, version.readingId, "draftFromOutside", brief, outside);
  }
  const isFile = concepts !== null && "fileId" in concepts;
  const reading = {
    document: await loadDocument(version.readingId),
    concepts: isFile ? await readConceptList(concepts) : concepts,
  };
  return draftDistillate({ ...brief, ...reading }, modelOf(run));
}

function describeDraft({ report, dropped, unread }: Draft): string {
  const kept = `${plural(report.quotes.length, "quote")} found in the source`;
  const lost = dropped.length > 0 ? `, ${dropped.length} dropped` : "";
  const gaps = unread.length > 0 ? `, ${plural(unread.length, "part")} unread` : "";
  return kept + lost + gaps;
}

export async function runDraft(run: ActiveRun): Promise<void> {
  const input = run.input as DraftInput;
  const { sourceId, batchId } = input;
  const draft = await draftFor(run, input);
  const { text, dropped, unread } = draft;
  const model = nameOfModel(run, input.outside);
  const result: DraftResult = { sourceId, model, batchId, text, dropped, unread };
  const checked = await checkDraft(run, result, { lane: "job", cancel: run.signal });
  const paths = pathsOf(run.projectId);

  await run.finish(async (write): Promise<RunOutcome> => {
    const source = await findTarget(write.tx, write.projectId, sourceId);
    if (source.distillate?.currentVersion?.text === text) {
      const link = { label: "Read the distillate", href: paths.distillate(source.distillate.id) };
      return { result, link, summary: "The draft is the same as the distillate in use." };
    }
    if (!(await mayReplace(write.tx, source, input.replaces))) {
      const summary = `Drafted, and set aside: work on ${source.label} changed in the meantime.`;
      return { result, summary };
    }
    const stored = await storeDraft(write, source, { checked, model, batchId });
    const link = { label: "Go to its batch", href: paths.batch(stored.batchId) };
    return { result, link, summary: `Drafted, with ${describeDraft(draft)}.` };
  });
}

// What a model says when it drafts, scans, suggests or rechecks, and runs that have used it.
import { UNCITED } from "./chapter";
import { chapterText } from "./chapter-project";
import { SENTENCES, sourceFile } from "./drafts";
import { runJobs, type Person, type TestProject } from "./project";
import { asFile, sourceIdOf } from "./research";
import { configureModel, scriptedModel, type Script, type ScriptedModel } from "./scripted-model";
import { newRequest } from "./tasks";

export function notesWith(quotes: readonly string[]) {
  return {
    findings: [],
    rules: [],
    relations: [],
    other_quotes: quotes.map((quote) => ({ quote })),
    overview: {
      problem_and_context: "A street needs a workshop.",
      scope: "One year.",
      critical_assessment: "First-hand.",
      leads: [],
    },
  };
}

export const SUGGESTION = {
  quotes: [{ source_id: "SRC-1", quote: SENTENCES[3] }],
  reason: "The source is milder.",
  checks: {
    faithfulness: "fail",
    context_precision: "fail",
    answer_relevancy: "pass",
    harmfulness: "fail",
  },
  taxonomy_type: "factual",
  uncertain: null,
};

export function rechecked(answer: "yes" | "no" | "cannot_tell", reason = "So it reads.") {
  return { json: { reason, fair_in_context: answer, supports_findings: answer } };
}

export function writtenElsewhere(content: unknown) {
  return { ...asFile("reply.json", content), model: "Other 2" };
}

/** The server's model, for one test. */
export async function withModel(script: Script): Promise<ScriptedModel> {
  const scripted = await scriptedModel(script);
  configureModel(scripted);
  return scripted;
}

/** Runs what was just started to its end. */
export async function ran(person: Person, started: Promise<{ runId: string }>) {
  const { runId } = await started;
  await runJobs();
  return { ...(await person.getRun({ runId })), runId };
}

/** A finished run of each kind, with the input that would start another. */
export async function busyModelWork({ coordinator }: TestProject, flaggedChapterId: string) {
  const finish = async <Input extends object>(
    start: (input: Input & { requestId: string }) => Promise<{ runId: string }>,
    input: Input,
  ) => {
    const { runId } = await ran(coordinator, start({ ...input, ...newRequest() }));
    return { ...input, runId, ...newRequest() };
  };
  const aside = "Welcome to the bench.";
  const { chapters } = await coordinator.upload({
    ...sourceFile("SRC-9"),
    "scanned.md": chapterText([aside], "Scanned"),
  });
  const sourceId = await sourceIdOf(coordinator, "SRC-9");
  const draft = await finish(coordinator.startDraft, {
    sourceId,
    objective: "",
    output: writtenElsewhere(notesWith([SENTENCES[0]])),
  });
  const { replaces } = await coordinator.getDraftOptions({ sourceId });
  const scan = await finish(coordinator.startScan, {
    chapterId: chapters[0]!.id,
    output: writtenElsewhere([aside]),
  });
  return {
    draft: { ...draft, replaces: replaces!.fingerprint },
    scan: { ...scan, numbers: [0] },
    suggestions: await finish(coordinator.startSuggestions, {
      chapterId: flaggedChapterId,
      output: writtenElsewhere({ ...SUGGESTION, text: UNCITED.text }),
    }),
  };
}

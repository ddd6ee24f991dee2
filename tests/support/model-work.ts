// Runs that draft, scan and suggest, with a scripted model or an outside one.
import { UNCITED } from "./chapter";
import { chapterText } from "./chapter-project";
import { SENTENCES, sourceFile } from "./drafts";
import { notesWith, SUGGESTION } from "./model-replies";
import { runJobs, type Person, type TestProject } from "./project";
import { asFile, sourceIdOf } from "./research";
import { configureModel, scriptedModel, type Script, type ScriptedModel } from "./scripted-model";
import { newRequest } from "./tasks";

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

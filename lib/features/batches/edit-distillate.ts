import { z } from "zod";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { aboutTask, STORED, type Decided } from "@/lib/features/tasks/decide";
import { UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { found, Refusal } from "@/lib/platform/refusal";
import { carryChange } from "./carry-change";
import { checkText } from "./check-text";
import { findDistillate, type Distillate } from "./distillate";
import { mend } from "./mend";
import { MENDING_KINDS } from "./plan-quote-tasks";
import { onLatestVersion, requireLatest, saveVersion } from "./save-version";

const SUMMARY = "Edited by hand";

export const distillateText = z
  .string()
  .max(UPLOAD_LIMITS.distillateBytes, "This is too long for a distillate.")
  .refine((text) => text.trim() !== "", "The distillate is empty.");

const edit = z.object({
  distillateId: id,
  /** The version that the editor opened. */
  baseVersionId: id,
  text: distillateText,
  /** The task that the edit is meant to answer, if any. */
  task: aboutTask.optional(),
});

type Edit = z.output<typeof edit>;

/** The edit, together with whatever colleagues have saved since the editor opened. */
async function mergedText(
  { db }: ProjectContext,
  { id: distillateId, currentVersion }: Distillate,
  { baseVersionId, text }: Edit,
): Promise<string> {
  const stored = await db.distillateVersion.findFirst({
    where: { id: baseVersionId, distillateId },
  });
  const base = found(stored, "version").text;
  // A browser's text area gives every line a bare line feed.
  const typed = base.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  const merged = carryChange({ from: base, to: typed }, currentVersion.text);
  if (merged !== null) return merged;
  throw new Refusal(
    "conflict",
    "A colleague changed the same lines while you were editing. Your text is still here: copy what you need, then start again from the latest version.",
  );
}

async function saveAlone(context: ProjectContext, input: Edit): Promise<Decided> {
  const { db, projectId } = context;
  const distillate = await findDistillate(db, projectId, input.distillateId);
  const { id: latestId, text: latest, fileName } = distillate.currentVersion;
  const text = await mergedText(context, distillate, input);
  // This also makes a retry harmless.
  if (text === latest) return STORED;

  const rules = await projectRules(db, projectId);
  const checked = await checkText(text, distillate.admittedReadingId, rules);
  await context.write(async (write) => {
    await requireLatest(write.tx, distillate.sourceId, latestId);
    await saveVersion(write, distillate.id, {
      checked,
      origin: "edit",
      summary: SUMMARY,
      fileName,
    });
  });
  return STORED;
}

export const editDistillate = projectUseCase({
  permission: "repair",
  input: edit,
  run(context, input) {
    if (!input.task) return onLatestVersion(() => saveAlone(context, input));
    return mend(context, {
      ...input.task,
      kinds: [...MENDING_KINDS, "structure"],
      origin: "edit",
      async rewrite({ distillate }) {
        const text = await mergedText(context, distillate, input);
        if (text === distillate.currentVersion.text) {
          throw new Refusal("invalid", "Nothing has changed yet.");
        }
        return { text, summary: SUMMARY };
      },
    });
  },
});

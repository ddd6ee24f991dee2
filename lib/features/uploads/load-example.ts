import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import type { Caller } from "@/lib/features/people/caller";
import { createProject } from "@/lib/features/projects/create-project";
import { updateProject } from "@/lib/features/projects/update-project";
import { config } from "@/lib/platform/config";
import { sendFiles } from "./send-files";

/** What the example's distillates corroborate, correct and contradict. */
const SEED_CLAIMS = [
  "Mulch saves water.",
  "Any garden waste can be composted.",
  "Plot holders may water however they like.",
];

// The turbopackIgnore marks keep Next from copying the whole project into its build.

async function exampleFiles(): Promise<Map<string, Uint8Array>> {
  const { appRoot } = config();
  const folder = path.join(/* turbopackIgnore: true */ appRoot, "examples", "community-garden");
  const files = new Map<string, Uint8Array>();
  for (const name of await readdir(/* turbopackIgnore: true */ folder, { recursive: true })) {
    const file = path.join(/* turbopackIgnore: true */ folder, name);
    if (!(await stat(/* turbopackIgnore: true */ file)).isFile()) continue;
    files.set(name.replaceAll(path.sep, "/"), await readFile(/* turbopackIgnore: true */ file));
  }
  return files;
}

/** Makes a project of the caller's own and uploads the example to it as they would. */
export async function loadExample(
  caller: Caller,
): Promise<{ projectId: string; uploadId: string }> {
  const files = await exampleFiles();
  const { projectId } = await createProject(caller, { name: "Community garden (example)" });
  await updateProject(caller, { projectId, seedClaims: SEED_CLAIMS });
  const uploadId = await sendFiles(caller, projectId, files, { name: "Community garden" });
  return { projectId, uploadId };
}

// The address of every page, read from the routes so that a new one is swept too.
import { readdirSync } from "node:fs";
import type { AwkwardProject } from "./awkward-project";

/** The table that fills each changing part of a page's address. */
const TABLES: Record<string, string> = {
  batchId: "Batch",
  chapterId: "Chapter",
  distillateId: "Distillate",
  runId: "Run",
  sourceId: "Source",
  uploadId: "Upload",
};

function routesIn(folder: string, prefix: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("page.tsx"))
    .map((file) => `${prefix}/${file}`.replace(/.page\.tsx$/, ""));
}

function routesOf(projectId: string): string[] {
  return routesIn("app/p/[projectId]", `/p/${projectId}`);
}

/** Those that even an empty project has. */
export function projectPages(projectId: string): string[] {
  return routesOf(projectId).filter((route) => !route.includes("["));
}

/** The same, with those of the account and the server. */
export function fixedPages(projectId: string): string[] {
  return [...routesIn("app/(home)", ""), ...projectPages(projectId)];
}

/** Those of each batch, chapter, distillate, run, source and upload. */
export function pagesOfRecords(
  project: Pick<AwkwardProject, "projectId" | "rows" | "idOf">,
): string[] {
  return routesOf(project.projectId).flatMap((route) => {
    const part = /\[(\w+)\]/.exec(route)?.[1];
    if (part === undefined) return [];
    return project.rows(`SELECT id FROM ${TABLES[part]}`).map(({ id }) => {
      const claimId = () => project.idOf("Claim", `chapterId = '${id}'`);
      return route.replace(`[${part}]`, id!).replace("[claimId]", claimId);
    });
  });
}

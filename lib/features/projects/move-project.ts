// A project's export is a database of its own with that one project in it. So it needs no second
// format, and one from an earlier release is brought up to date by the ordinary migrations.
//
// It holds the seeds of open batches and the verdicts that rechecks must not see, which is why it
// is for whoever runs the server, and no use case.
import { createHash } from "node:crypto";
import { chmodSync, constants, copyFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import { config } from "@/lib/platform/config";
import { database, openDatabase, type Database } from "@/lib/platform/database/client";
import { copyProject } from "@/lib/platform/database/copy-project";
import { databaseUrl } from "@/lib/platform/database/location";
import { migrate } from "@/lib/platform/database/migrate";
import { isExport, sealAsExport } from "@/lib/platform/database/export-file";
import { copyProjectIn, copyProjectOut } from "@/lib/platform/database/postgresql/project";
import { withScratchFile } from "@/lib/platform/database/scratch-file";
import type { Project } from "@/lib/platform/generated/client";
import { InputError } from "@/lib/text/input-error";
import { writeAsServer } from "./write";

async function copyOut(projectId: string, to: string): Promise<void> {
  const { postgresqlUrl } = config();
  if (postgresqlUrl) await copyProjectOut(postgresqlUrl, projectId, to);
  else copyProject(projectId, { from: fileURLToPath(databaseUrl()), to });
}

async function copyIn(projectId: string, from: string): Promise<void> {
  const { postgresqlUrl } = config();
  if (postgresqlUrl) await copyProjectIn(postgresqlUrl, projectId, from);
  else copyProject(projectId, { from, to: fileURLToPath(databaseUrl()) });
}

/** Never replaces a file. */
export function exportProject(projectId: string, target: string): Promise<void> {
  return withScratchFile(async (file) => {
    migrate(pathToFileURL(file).href);
    await copyOut(projectId, file);
    sealAsExport(file);
    chmodSync(file, 0o600);
    copyFileSync(file, target, constants.COPYFILE_EXCL);
  });
}

async function requireWholeFiles(db: Database): Promise<void> {
  for (const { id, sha256 } of await db.storedFile.findMany({
    where: { publishedAt: { not: null } },
  })) {
    const hash = createHash("sha256");
    for (let position = 0; ; position += 1) {
      const where = { fileId_position: { fileId: id, position } };
      const chunk = await db.fileChunk.findUnique({ where });
      if (!chunk) break;
      hash.update(chunk.bytes);
    }
    if (hash.digest("hex") !== sha256) {
      throw new InputError("A file in it does not match its hash. Export the project again.");
    }
  }
}

async function soundProjectIn(url: string): Promise<Project> {
  const db = openDatabase(url);
  try {
    const project = await db.project.findFirstOrThrow();
    const chain = await verifyChain(db, project.id);
    if (!chain.isIntact) {
      throw new InputError(`Event ${chain.brokenAt} of its audit log does not match its seal.`);
    }
    await requireWholeFiles(db);
    return project;
  } finally {
    await db.$disconnect();
  }
}

/** Works on a copy, so that the export stays as it is. */
export function importProject(source: string): Promise<Project> {
  return withScratchFile(async (file) => {
    if (!isExport(source)) {
      throw new InputError('This is no whole export. Make one with "quotegate project export".');
    }
    copyFileSync(source, file);
    chmodSync(file, 0o600);
    const url = pathToFileURL(file).href;
    migrate(url);
    const project = await soundProjectIn(url);
    if (await database().project.findUnique({ where: { id: project.id } })) {
      throw new InputError(`“${project.name}” is on this server already, so nothing was imported.`);
    }

    await copyIn(project.id, file);
    await writeAsServer(project.id, async ({ tx, projectId, record }) => {
      // Their secrets stayed behind, so they must not be counted on for rechecks.
      const tokens = { projectId, kind: "token", removedAt: null } as const;
      await tx.actor.updateMany({ where: tokens, data: { removedAt: new Date() } });
      await record({ type: "project.imported", payload: {} });
    });
    return project;
  });
}

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { readArguments } from "@/lib/cli/arguments";
import { aboutFile, isFolder } from "@/lib/cli/files";
import { openData } from "@/lib/cli/open-data";
import { EXIT, print, printable, printNotes } from "@/lib/cli/output";
import { exportProject, importProject } from "@/lib/features/projects/move-project";
import { closeDatabase, database } from "@/lib/platform/database/client";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

export const help = `Usage: quotegate project list [--data DIR]
       quotegate project export PROJECT FILE [--data DIR]
       quotegate project import FILE [--data DIR]

  list        Every project, with its id
  export      Write one project, given by its name or id, to a new file
  import      Add an exported project, with the same hashes, decisions and receipts
  --data DIR  The server's data folder (default ./data)

All three work while the server runs. Its writes wait while an import copies.`;

const SHAPE = { command: "project", options: { data: "string" } } as const;

async function list(args: string[]): Promise<void> {
  await openData(readArguments(args, { ...SHAPE, operands: [] }).options.data);
  const projects = await database().project.findMany({ orderBy: { name: "asc" } });
  if (projects.length === 0) printNotes(["There are no projects yet."]);
  for (const { id, name, archivedAt } of projects) {
    print(`${id}  ${printable(name)}${archivedAt ? " (archived)" : ""}`);
  }
}

async function exportOne(args: string[]): Promise<void> {
  const { operands, options } = readArguments(args, { ...SHAPE, operands: ["PROJECT", "FILE"] });
  const { PROJECT: given, FILE: file } = operands;
  await openData(options.data);
  const where = { OR: [{ id: given }, { name: given }] };
  const [project, ...namesakes] = await database().project.findMany({ where });
  if (!project || namesakes.length > 0) {
    const cause = project ? "Several projects are" : "No project is";
    throw new InputError(`${cause} called "${given}". Give an id from "quotegate project list".`);
  }
  if (existsSync(file) || !isFolder(dirname(file))) {
    throw new InputError(`${file}: Give a new file's name, in a folder that exists.`);
  }
  await exportProject(project.id, file);
  print(`Exported “${printable(project.name)}” to ${file}.`);
  printNotes(["It holds the sources, and the secret seeds of open batches. Keep it private."]);
}

async function importOne(args: string[]): Promise<void> {
  const { operands, options } = readArguments(args, { ...SHAPE, operands: ["FILE"] });
  const { FILE: file } = operands;
  if (isFolder(file)) throw new InputError(`${file}: This is a folder, and a file is needed here.`);
  await openData(options.data);
  if ((await database().account.count({ where: { isAdministrator: true } })) === 0) {
    throw new InputError(
      "This server has no administrator yet. Start it, and open its link first.",
    );
  }
  const { id, name, eventCount } = await aboutFile(file, () => importProject(file));
  print(`Imported “${printable(name)}”. The seals of its ${plural(eventCount, "event")} hold.`);

  const members = await database().account.findMany({
    where: { actors: { some: { projectId: id, removedAt: null } } },
    orderBy: { email: "asc" },
  });
  for (const { email, passwordHash } of members) {
    const state = passwordHash ? "signs in as before" : 'needs a link from "quotegate user reset"';
    print(`${printable(email)} is a member, and ${state}.`);
  }
}

export async function run([action, ...args]: string[]): Promise<number> {
  try {
    if (action === "list") await list(args);
    else if (action === "export") await exportOne(args);
    else if (action === "import") await importOne(args);
    else throw new InputError('Give "list", "export" or "import". Run "quotegate project --help".');
    return EXIT.clean;
  } finally {
    await closeDatabase();
  }
}

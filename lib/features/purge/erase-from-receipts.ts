// A receipt's signed list of hashes never changes. The files that it lists are what goes.
import { writeAsServer } from "@/lib/features/projects/write";
import { manifestOf, storedFileOf } from "@/lib/features/receipts/receipt";
import type { ListedFile } from "@/lib/formats/receipt/manifest";
import { database } from "@/lib/platform/database/client";
import { readFile } from "@/lib/platform/files";
import { namesAny, type Traces } from "./traces";

/** One that is missing was erased by an earlier purge, or an earlier attempt, with the others. */
async function holdsTrace(file: ListedFile, traces: Traces): Promise<boolean> {
  const fileId = await storedFileOf({ db: database(), projectId: traces.source.projectId }, file);
  if (fileId === null) return false;
  const text = new TextDecoder().decode(await readFile(fileId));
  const { subjectIds, readingIds, isEcho } = traces;
  return namesAny(text, subjectIds) || namesAny(text, readingIds) || isEcho(text);
}

/** The report, the record, the results and the events, which all tell of the same quotes. */
export async function eraseFromReceipts(traces: Traces): Promise<void> {
  const { projectId } = traces.source;
  const { receipt } = database();
  const doomed = new Set<string>();
  for (const where of await receipt.findMany({ where: { projectId }, select: { id: true } })) {
    const { files } = manifestOf(await receipt.findUniqueOrThrow({ where }));
    const accounts = files.filter(({ role }) => role === "account");
    for (const account of accounts) {
      if (!(await holdsTrace(account, traces))) continue;
      for (const { sha256 } of accounts) doomed.add(sha256);
      break;
    }
  }
  // Together and last, because two receipts may share a file.
  await writeAsServer(projectId, async ({ tx }) => {
    for (const sha256 of doomed) await tx.storedFile.deleteMany({ where: { projectId, sha256 } });
  });
}

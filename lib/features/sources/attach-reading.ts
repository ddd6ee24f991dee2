import { z } from "zod";
import type { ScreenedDocument } from "@/lib/checks/screening/read-and-screen";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { sentenceCase } from "@/lib/formats/sentence-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Reading, SourceFlag, SourceVersion } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { sha256 } from "@/lib/text/hash";
import { isInputError } from "@/lib/text/input-error";
import { asOneLine } from "@/lib/text/one-line";
import { findVersion } from "./admission";
import { ATTACHED_TOO_LARGE, MOST_ATTACHED_BYTES, takesAttachedText } from "./attached-text";
import { loadDocument } from "./readings";
import { flagsToStore, type NewFlag } from "./screening";
import { stageReading, storeVersion } from "./store-version";

const LONGEST_BASE64 = Math.ceil(MOST_ATTACHED_BYTES / 3) * 4;

async function readText(bytes: Uint8Array, readingId: string): Promise<ScreenedDocument> {
  const labels = (await loadDocument(readingId)).pages.map(({ label }) => label);
  try {
    return await runInWorker(FOR_REVIEWER, "readAttachedAndScreen", bytes, labels);
  } catch (error) {
    throw isInputError(error) ? new Refusal("invalid", sentenceCase(error.message)) : error;
  }
}

/** The file still holds what was flagged in it, whatever the attached text leaves out. */
function withFlagsOfFile(ofText: NewFlag[], ofFile: SourceFlag[]): NewFlag[] {
  const others = ofFile.filter(({ excerpt }) => !ofText.some((flag) => flag.excerpt === excerpt));
  const carried = others.map(({ kind, message, excerpt }) => ({
    kind,
    message,
    excerpt,
    place: null,
  }));
  return [...ofText, ...carried];
}

/** The version in which the file was read by itself, even if `versionId` has a text attached. */
async function findOriginal(
  db: Transaction,
  projectId: string,
  versionId: string,
): Promise<SourceVersion & { reading: Reading; flags: SourceFlag[] }> {
  const version = await findVersion(db, projectId, versionId);
  return db.sourceVersion.findFirstOrThrow({
    where: { sourceId: version.sourceId, sha256: version.sha256, attachedAs: null },
    include: { reading: true, flags: { orderBy: { number: "asc" } } },
  });
}

/**
 * Makes a version with the same file and the given text as its reading. It is a candidate even when
 * a coordinator attaches it, since nothing has compared that text with the file.
 */
export const attachReading = projectUseCase({
  permission: "upload",
  input: z.object({
    versionId: id,
    fileName: z.string().overwrite(asOneLine).min(1).max(300),
    /** The file's bytes, so that its encoding is worked out as any upload's is. */
    base64: z.string().max(LONGEST_BASE64, ATTACHED_TOO_LARGE),
  }),
  async run(context, input): Promise<{ version: number }> {
    const { db, projectId } = context;
    const original = await findOriginal(db, projectId, input.versionId);
    if (!takesAttachedText(original.reading)) {
      throw new Refusal(
        "invalid",
        "A text can be attached only to a PDF with pages that have none.",
      );
    }
    const screened = await readText(Buffer.from(input.base64, "base64"), original.readingId);
    const { document } = screened;
    const reading = await stageReading(projectId, document, sha256(document.text));
    const { sourceId, fileId, fileName, metadata, address, fetchedAt } = original;
    const file = { sourceId, sha256: original.sha256 };

    return context.write(async (write) => {
      const same = await write.tx.sourceVersion.findFirst({
        where: { ...file, reading: { sha256: reading.sha256 } },
      });
      if (same) return { version: same.number };
      const { number } = await storeVersion(write, {
        ...file,
        fileId,
        fileName,
        metadata,
        address,
        fetchedAt,
        attachedAs: input.fileName,
        reading,
        notices: document.notices,
        flags: withFlagsOfFile(flagsToStore(screened), original.flags),
      });
      return { version: number };
    });
  },
});

import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { safeFileName } from "@/lib/formats/file-text";
import { isWithholdable, PATHS, type Manifest } from "@/lib/formats/receipt/manifest";
import { zipMembers, type StreamedMember } from "@/lib/formats/receipt/zip";
import { streamOf, type Download } from "@/lib/platform/download";
import { readChunks, streamFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { findReadableReceipt, manifestOf, reportIn, storedFileOf, whichReceipt } from "./receipt";

function stemOf({ title }: Manifest, number: number): string {
  return `${safeFileName(title)}.receipt-${number}`;
}

/** Packs what was signed at the approval. Nothing is signed here. */
export const exportReceipt = projectUseCase({
  permission: "export",
  input: whichReceipt.extend({ sources: z.enum(["whole", "hashes"]).default("whole") }),
  async run(context, { sources, ...which }): Promise<Download> {
    const receipt = await findReadableReceipt(context, which);
    const manifest = manifestOf(receipt);
    const members: StreamedMember[] = [
      { path: PATHS.manifest, chunks: [Buffer.from(receipt.manifest)] },
      { path: PATHS.signature, chunks: [Buffer.from(receipt.signature, "base64")] },
    ];
    for (const file of manifest.files) {
      if (isWithholdable(file) && sources === "hashes") continue;
      const fileId = await storedFileOf(context, file);
      if (fileId !== null) members.push({ path: file.path, chunks: readChunks(fileId) });
    }
    const isPurged = !members.some(({ path }) => path === PATHS.report);
    const copy = sources === "hashes" ? ".without-sources" : "";
    return {
      fileName: `${stemOf(manifest, receipt.number)}${isPurged ? ".purged" : copy}.zip`,
      content: streamOf(zipMembers(members, new Date(manifest.approvedAt))),
    };
  },
});

export const exportReceiptReport = projectUseCase({
  permission: "export",
  input: whichReceipt,
  async run(context, which): Promise<Download> {
    const receipt = await findReadableReceipt(context, which);
    const manifest = manifestOf(receipt);
    const fileId = await storedFileOf(context, reportIn(manifest));
    if (fileId === null) throw new Refusal("not-found", "This report was purged with a source.");
    return {
      fileName: `${stemOf(manifest, receipt.number)}.html`,
      content: streamFile(fileId),
    };
  },
});

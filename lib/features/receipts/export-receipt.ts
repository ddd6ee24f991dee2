import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { safeFileName } from "@/lib/formats/file-text";
import { isWithholdable, PATHS, type Manifest } from "@/lib/formats/receipt/manifest";
import { zipMembers, type StreamedMember } from "@/lib/formats/receipt/zip";
import { streamOf, type Download } from "@/lib/platform/download";
import { readChunks, streamFile } from "@/lib/platform/files";
import { found } from "@/lib/platform/refusal";
import { findReadableReceipt, manifestOf, storedFileOf, whichReceipt } from "./receipt";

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
      const fileId = await storedFileOf(context, file);
      if (isWithholdable(file) && (sources === "hashes" || fileId === null)) continue;
      members.push({ path: file.path, chunks: readChunks(found(fileId, "file")) });
    }
    const ending = sources === "hashes" ? ".without-sources.zip" : ".zip";
    return {
      fileName: stemOf(manifest, receipt.number) + ending,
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
    const report = manifest.files.find(({ path }) => path === PATHS.report);
    const fileId = await storedFileOf(context, found(report, "report"));
    return {
      fileName: `${stemOf(manifest, receipt.number)}.html`,
      content: streamFile(found(fileId, "report")),
    };
  },
});

import { z } from "zod";
import { findChapter } from "@/lib/features/chapters/claim";
import { handedClaims, type HandedClaim } from "@/lib/features/chapters/list-layer-2";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { writeCsv } from "@/lib/formats/spreadsheet";
import type { Download } from "@/lib/platform/download";
import { asJson } from "./file-text";

const COLUMNS = {
  chapter: ({ chapter }) => chapter.title,
  claim_id: ({ label }) => label,
  text: ({ text }) => text,
  source_id: ({ cites }) => cites.join("; "),
  type: ({ type }) => type,
  reason: ({ reason }) => reason,
  excerpt: ({ excerpt }) => excerpt?.text ?? "",
  excerpt_source_id: ({ excerpt }) => excerpt?.source ?? "",
  handed_by: ({ by }) => by,
  handed_at: ({ at }) => at,
} satisfies Record<string, (claim: HandedClaim) => string>;

export const exportLayer2 = projectUseCase({
  permission: "export",
  input: z.object({ chapterId: id.optional(), format: z.enum(["json", "csv"]) }),
  async run({ db, projectId }, { chapterId, format }): Promise<Download> {
    if (chapterId) await findChapter(db, projectId, chapterId);
    const claims = await handedClaims(db, { projectId, chapterId });
    const records = claims.map((claim) => {
      return Object.fromEntries(Object.entries(COLUMNS).map(([name, read]) => [name, read(claim)]));
    });
    const content =
      format === "json"
        ? asJson(records)
        : writeCsv([Object.keys(COLUMNS), ...records.map((record) => Object.values(record))]);
    return { fileName: `layer-2-claims.${format}`, content };
  },
});

import { z } from "zod";
import { findChapter } from "@/lib/features/chapters/chapter";
import {
  CLAIM_SETS,
  flaggedClaims,
  type FlaggedClaim,
} from "@/lib/features/chapters/layer-2/list-layer-2";
import { CHECK_NAMES, CHECKS } from "@/lib/features/chapters/taxonomy";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import { VERDICT_STATUSES } from "@/lib/formats/review/statuses";
import type { Download } from "@/lib/platform/download";
import { tableFormat, writeTable, type Column } from "./table";

function failedChecks({ flag }: FlaggedClaim): string {
  const failed = CHECK_NAMES.filter((check) => flag?.checks[check] === false);
  return failed.map((check) => CHECKS[check].name.toLowerCase()).join("; ");
}

function outcomes(claim: FlaggedClaim): string {
  return claim.outcomes.map((verdict) => (verdict ? VERDICTS[verdict].outcome : "open")).join("; ");
}

/** What an expert reads comes first, then the three columns that they fill in, then the record. */
const COLUMNS: Column<FlaggedClaim>[] = [
  { name: "claim_id", width: 9, read: ({ label }) => label },
  { name: "text", width: 50, read: ({ text }) => text },
  { name: "type", width: 16, read: ({ flag }) => flag?.type ?? "" },
  { name: "flag_reason", width: 36, read: ({ flag }) => flag?.reason ?? "" },
  { name: "excerpt", width: 50, read: ({ excerpt }) => excerpt?.text ?? "" },
  {
    name: "status",
    width: 14,
    choices: [...VERDICT_STATUSES],
    read: ({ verdict }) => verdict?.status ?? "",
  },
  { name: "reason", width: 36, read: ({ verdict }) => verdict?.reason ?? "" },
  { name: "suggestion", width: 36, read: ({ verdict }) => verdict?.suggestion ?? "" },
  { name: "chapter", width: 30, read: ({ chapter }) => chapter.title },
  { name: "section", width: 24, read: ({ section }) => section },
  { name: "source_id", width: 14, read: ({ cites }) => cites.join("; ") },
  { name: "excerpt_source_id", width: 18, read: ({ excerpt }) => excerpt?.source ?? "" },
  { name: "failed_checks", width: 20, read: failedChecks },
  { name: "outcome", width: 20, read: outcomes },
  { name: "labelled_by", width: 18, read: ({ flag }) => flag?.by ?? "" },
  { name: "labelled_at", width: 26, read: ({ flag }) => flag?.at ?? "" },
];

/** `which` is the claims that are in Layer 2, or every claim that was flagged, however that ended. */
export const exportLayer2 = projectUseCase({
  permission: "export",
  input: z.object({
    chapterId: id.optional(),
    which: z.enum(["layer2", "flagged"]).default("layer2"),
    format: tableFormat,
  }),
  async run({ db, projectId }, { chapterId, which, format }): Promise<Download> {
    if (chapterId) await findChapter(db, projectId, chapterId);
    const claims = await flaggedClaims(db, {
      ...CLAIM_SETS[which],
      chapterId,
      chapter: { projectId },
    });
    const name = which === "layer2" ? "layer-2-claims" : "flagged-claims";
    return writeTable(name, format, COLUMNS, claims);
  },
});

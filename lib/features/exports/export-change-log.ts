import { z } from "zod";
import { findChapter } from "@/lib/features/chapters/chapter";
import { idsIn, pendingEdit, type Change } from "@/lib/features/chapters/claim";
import {
  verdictOn,
  WITH_HISTORY,
  type ClaimWithHistory,
} from "@/lib/features/chapters/layer-2/verdict";
import { detailOf, upheldAnswers } from "@/lib/features/chapters/outcomes";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Download } from "@/lib/platform/download";
import { editsOf } from "@/lib/features/chapters/chapter-edits";
import { tableFormat, writeTable, type Column } from "./table";

const WIDTHS = {
  time: 26,
  chapter: 30,
  section: 24,
  claim_id: 9,
  change: 16,
  before: 50,
  after: 50,
  reason: 36,
  verified_by: 24,
  evidence: 50,
  status: 24,
};

type Entry = Record<keyof typeof WIDTHS, string>;

const COLUMNS = (Object.keys(WIDTHS) as (keyof Entry)[]).map((name): Column<Entry> => {
  return { name, width: WIDTHS[name], read: (entry) => entry[name] };
});

interface LoggedChapter {
  title: string;
  /** The claims whose passages the corrected chapter rewrites. */
  writtenIds: Set<string>;
}

function statusOfChange(
  claim: ClaimWithHistory,
  change: Change,
  isLast: boolean,
  { writtenIds }: LoggedChapter,
): string {
  if (!isLast) return "superseded";
  if (claim.change === null) return "lapsed";
  if (!change.edit) return "not applied to the text";
  if (writtenIds.has(claim.id)) return "applied";
  // The uploaded text has taken the change in when the claim's passage no longer needs it.
  const isTakenIn = pendingEdit(claim) === null;
  return isTakenIn ? "in the uploaded text" : "not applied to the text";
}

function statusOfCitation(claim: ClaimWithHistory, cited: string): string {
  return idsIn(claim.addedSourceIds).includes(cited) && !claim.droppedAt ? "applied" : "lapsed";
}

function entriesOf(claim: ClaimWithHistory, chapter: LoggedChapter): Entry[] {
  const answers = upheldAnswers(claim, claim.tasks);
  const lastChange = answers.findLast((answer) => detailOf(answer).change);
  const suggestionId = claim.tasks.find(({ kind }) => kind === "suggestion")?.id;
  const expert = verdictOn(claim)?.by;
  const entries: Entry[] = [];
  let reads: string | undefined;

  for (const answer of answers) {
    const { change, cited, excerpt } = detailOf(answer);
    const onAdvice =
      answer.taskId === suggestionId && expert ? `, on the verdict of ${expert}` : "";
    const shared = {
      time: answer.createdAt.toISOString(),
      chapter: chapter.title,
      section: claim.section,
      claim_id: claim.label,
      verified_by: answer.actor.name + onAdvice,
      evidence: excerpt ? `${excerpt.source}: ${excerpt.text}` : "",
    };
    if (change) {
      const before = reads ?? change.edit?.before ?? claim.text;
      reads = change.edit?.after ?? change.wording ?? "";
      const status = statusOfChange(claim, change, answer === lastChange, chapter);
      const { outcome } = VERDICTS[answer.verdict];
      entries.push({
        ...shared,
        change: outcome,
        before,
        after: reads,
        reason: answer.note,
        status,
      });
    }
    if (cited !== undefined) {
      entries.push({
        ...shared,
        change: VERDICTS.cited.outcome,
        before: idsIn(claim.sourceIds).join("; "),
        after: cited,
        reason: "The claim lacked a citation that supports it.",
        status: statusOfCitation(claim, cited),
      });
    }
  }
  return entries;
}

/** Every correction, rejection and added citation that has not been undone, oldest first. */
export const exportChangeLog = projectUseCase({
  permission: "export",
  input: z.object({ chapterId: id, format: tableFormat }),
  async run({ db, projectId }, { chapterId, format }): Promise<Download> {
    const { title, readingId } = await findChapter(db, projectId, chapterId);
    const claims = await db.claim.findMany({ where: { chapterId }, include: WITH_HISTORY });
    const writtenIds = new Set(
      editsOf(claims, readingId)
        .filter(({ replacement }) => replacement !== undefined)
        .map(({ claimId }) => claimId),
    );
    const entries = claims
      .flatMap((claim) => entriesOf(claim, { title, writtenIds }))
      .sort((one, other) => one.time.localeCompare(other.time));
    return writeTable("change-log", format, COLUMNS, entries);
  },
});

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
import { editsOf } from "./chapter-edits";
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

function statusOfChange(
  claim: ClaimWithHistory,
  change: Change,
  isLast: boolean,
  isWritten: boolean,
): string {
  if (!isLast) return "superseded";
  if (claim.change === null) return "lapsed";
  if (!change.edit) return "not applied to the text";
  if (isWritten) return "applied";
  return pendingEdit(claim) && !claim.droppedAt
    ? "not applied to the text"
    : "in the uploaded text";
}

function statusOfCitation(claim: ClaimWithHistory, cited: string): string {
  return idsIn(claim.addedSourceIds).includes(cited) && !claim.droppedAt ? "applied" : "lapsed";
}

function entriesOf(claim: ClaimWithHistory, chapter: string, isWritten: boolean): Entry[] {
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
      chapter,
      section: claim.section,
      claim_id: claim.label,
      verified_by: answer.actor.name + onAdvice,
      evidence: excerpt ? `${excerpt.source}: ${excerpt.text}` : "",
    };
    if (change) {
      const before = reads ?? change.edit?.before ?? claim.text;
      reads = change.edit?.after ?? change.wording ?? "";
      const status = statusOfChange(claim, change, answer === lastChange, isWritten);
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
    const written = new Set(
      editsOf(claims, readingId)
        .filter(({ replacement }) => replacement !== undefined)
        .map(({ claimId }) => claimId),
    );
    const entries = claims
      .flatMap((claim) => entriesOf(claim, title, written.has(claim.id)))
      .sort((one, other) => one.time.localeCompare(other.time));
    return writeTable("change-log", format, COLUMNS, entries);
  },
});

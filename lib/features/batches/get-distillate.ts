import { diffLines, diffWordsWithSpace, type Change } from "diff";
import { z } from "zod";
import type { Remark, StructureProblem } from "@/lib/checks/distillate/report";
import { projectRules } from "@/lib/features/projects/project-rules";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Distillate as ParsedDistillate } from "@/lib/formats/distillate/distillate";
import { parseDistillate } from "@/lib/formats/distillate/parse";
import type { Transaction } from "@/lib/platform/database/client";
import type { QuoteStatus, VersionOrigin } from "@/lib/platform/generated/enums";
import { PAGE_SIZE, pageNumber, partOfList, type Paging } from "@/lib/platform/paging";
import { found } from "@/lib/platform/refusal";
import { findBatch, statusOf } from "./batch";
import { checkText } from "./check-text";
import { findDistillate } from "./distillate";
import { distillateText } from "./edit-distillate";
import { viewQuote, type QuoteView } from "./get-quote-card";
import type { BatchName } from "./list-batches";
import { summarise } from "./quote-wording";

/** Past this many differences, a comparison would take long and tell a reader little. */
const MAX_DIFFERENCES = 2000;

export interface VersionRow {
  number: number;
  origin: VersionOrigin;
  summary: string;
  by: string;
  at: string;
}

export interface DistillateView {
  id: string;
  source: { id: string; label: string; title: string; readingId: string | null };
  /** With its source, so that only its rows are left. */
  isPurged: boolean;
  batch: (BatchName & { isApproved: boolean }) | null;
  /** The model whose draft it is, or was edited from. */
  model: string | null;
  parsed: ParsedDistillate;
  problems: StructureProblem[];
  advice: Remark[];
  /** Those in its findings, and one page of its bank if a page was asked for. */
  quotes: QuoteView[];
  bankPaging: Paging;
  /** Newest first. */
  versions: VersionRow[];
}

async function quotesOf(
  db: Transaction,
  distillateId: string,
  page: number | undefined,
): Promise<Pick<DistillateView, "quotes" | "bankPaging">> {
  const standing = { distillateId, droppedAt: null };
  const inBank = { ...standing, origin: "bank" } as const;
  const orderBy = { line: "asc" } as const;
  const { paging, skip, take } = partOfList(await db.quote.count({ where: inBank }), page);
  const bank = await db.quote.findMany({ where: inBank, orderBy, skip, take });
  const inFindings = await db.quote.findMany({
    where: { ...standing, origin: { not: "bank" } },
    orderBy,
  });
  const quotes = [...inFindings, ...bank].sort((one, other) => one.line - other.line);
  return { quotes: quotes.map(viewQuote), bankPaging: paging };
}

export const getDistillate = projectUseCase({
  permission: "read",
  input: z.object({ distillateId: id, page: pageNumber.optional() }),
  async run({ db, projectId }, { distillateId, page }): Promise<DistillateView> {
    const distillate = await findDistillate(db, projectId, distillateId);
    const { source, readingId, batchId, currentVersion, checkedRules } = distillate;
    const batch = batchId ? await findBatch(db, projectId, batchId) : null;
    const { bankHeading } = JSON.parse(checkedRules) as { bankHeading: string };
    const versions = await db.distillateVersion.findMany({
      where: { distillateId },
      omit: { text: true },
      include: { actor: { select: { name: true } } },
      orderBy: { number: "desc" },
      take: PAGE_SIZE,
    });
    return {
      id: distillateId,
      source: { id: source.id, label: source.label, title: source.title, readingId },
      isPurged: (await db.sourcePurge.count({ where: { sourceId: source.id } })) > 0,
      batch: batch && {
        id: batch.id,
        number: batch.number,
        name: batch.name,
        isApproved: statusOf(batch) === "approved",
      },
      model: currentVersion.modelName,
      parsed: parseDistillate(currentVersion.text, bankHeading),
      problems: JSON.parse(distillate.problems) as StructureProblem[],
      advice: JSON.parse(distillate.advice) as Remark[],
      ...(await quotesOf(db, distillateId, page)),
      versions: versions.map(({ number, origin, summary, actor, createdAt }) => {
        return { number, origin, summary, by: actor.name, at: createdAt.toISOString() };
      }),
    };
  },
});

export const getDistillateText = projectUseCase({
  permission: "read",
  input: z.object({ distillateId: id }),
  async run({ db, projectId }, { distillateId }) {
    const { currentVersion, batchId } = await findDistillate(db, projectId, distillateId);
    const batch = batchId ? await findBatch(db, projectId, batchId) : null;
    const isApproved = batch !== null && statusOf(batch) === "approved";
    return { versionId: currentVersion.id, text: currentVersion.text, isApproved };
  },
});

/** Each run of changed lines, word by word. */
function changedPassages(before: string, after: string): Change[][] | null {
  const limit = { maxEditLength: MAX_DIFFERENCES };
  const lines = diffLines(before, after, { stripTrailingCr: true, ...limit });
  if (!lines) return null;
  return lines.flatMap((part, index) => {
    const next = lines[index + 1];
    if (part.removed && next?.added) {
      return [diffWordsWithSpace(part.value, next.value, limit) ?? [part, next]];
    }
    const isPaired = part.added && lines[index - 1]?.removed;
    return (part.added || part.removed) && !isPaired ? [[part]] : [];
  });
}

export const getDistillateChange = projectUseCase({
  permission: "read",
  input: z.object({ distillateId: id, version: z.coerce.number().int().min(1).max(1_000_000) }),
  async run({ db, projectId }, { distillateId, version }) {
    const [made, before] = await db.distillateVersion.findMany({
      where: { distillateId, distillate: { projectId }, number: { in: [version, version - 1] } },
      orderBy: { number: "desc" },
    });
    const { summary, text } = found(made?.number === version ? made : null, "version");
    return { version, summary, passages: changedPassages(before?.text ?? "", text) };
  },
});

export interface Preview {
  problems: Remark[];
  advice: Remark[];
  quotes: { line: number; text: string; status: QuoteStatus; summary: string }[];
}

/** The checks on a text that is still being typed. Nothing is stored. */
export const previewDistillate = projectUseCase({
  permission: "repair",
  input: z.object({ distillateId: id, text: distillateText }),
  async run({ db, projectId }, input): Promise<Preview> {
    const { admittedReadingId } = await findDistillate(db, projectId, input.distillateId);
    const rules = await projectRules(db, projectId);
    const { problems, advice, quotes } = await checkText(input.text, admittedReadingId, rules);
    return {
      problems,
      advice,
      quotes: quotes.map(({ line, text, status, result }) => {
        return { line, text, status, summary: summarise(result) };
      }),
    };
  },
});

import { z } from "zod";
import { pathsOf } from "@/lib/features/projects/paths";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { ActiveRun } from "@/lib/features/runs/active-run";
import { modelOf, nameOfModel } from "@/lib/features/runs/outside-output";
import { resultOf } from "@/lib/features/runs/run";
import { readOutsideSuggestions } from "@/lib/pipelines/classification/suggest/outside";
import { suggestLabel } from "@/lib/pipelines/classification/suggest/suggest-label";
import type { Suggestion } from "@/lib/pipelines/classification/suggest/suggestion";
import { verifySuggestion } from "@/lib/pipelines/classification/suggest/verify-suggestion";
import type { Claim } from "@/lib/platform/generated/client";
import { plural } from "@/lib/text/plural";
import { findChapter } from "../chapter";
import { FLAG_KINDS } from "../flag-kinds";
import { flagDescriber } from "./describe-flag";
import { claimMeantBy } from "./match-outside";
import type { SuggestionsInput } from "./start-suggestions";
import { HAS_OPEN_FLAG, suggestionFor, suggestionFingerprint } from "./suggestion";

const STEP = "Weighing flags";

interface Gathered {
  suggestions: Map<Claim, Suggestion>;
  /** A sentence for each flag or entry that gave no suggestion. */
  passedOver: string[];
}

/** The suggestions themselves are not here: they are read beside their evidence. */
export interface SuggestionsResult extends Pick<Gathered, "passedOver"> {
  dropped: string[];
}

async function askModel(run: ActiveRun, claims: Claim[], isAboutOne: boolean): Promise<Gathered> {
  const gathered: Gathered = { suggestions: new Map(), passedOver: [] };
  const describe = flagDescriber(run);
  for (const [done, claim] of claims.entries()) {
    run.report({ step: STEP, done, total: claims.length });
    if (!isAboutOne && (await suggestionFor(run.db, claim.id))) {
      gathered.passedOver.push(`${claim.label} has a suggestion already.`);
      continue;
    }
    const answer = await suggestLabel(await describe(claim), modelOf(run));
    if ("suggestion" in answer) gathered.suggestions.set(claim, answer.suggestion);
    else
      gathered.passedOver.push(`The model gave none for ${claim.label}, since ${answer.whyNot}.`);
  }
  return gathered;
}

async function verifyOutside(
  run: ActiveRun,
  claims: Claim[],
  isAboutOne: boolean,
  output: string,
): Promise<Gathered> {
  const gathered: Gathered = { suggestions: new Map(), passedOver: [] };
  const describe = flagDescriber(run);
  const entries = readOutsideSuggestions(output);
  for (const [done, entry] of entries.entries()) {
    run.signal.throwIfAborted();
    run.report({ step: STEP, done, total: entries.length });
    const claim = claimMeantBy(entry, claims, isAboutOne);
    if (!claim || gathered.suggestions.has(claim)) {
      const name = entry.claimText ?? entry.claimId ?? "no claim";
      const why = claim ? "repeats an earlier one" : "matches no open flag that was asked about";
      gathered.passedOver.push(`Entry ${done + 1} (${name}) ${why}.`);
      continue;
    }
    const named = entry.reply.quotes.map((quote) => quote.source_id);
    gathered.suggestions.set(claim, verifySuggestion(entry.reply, await describe(claim, named)));
  }
  return gathered;
}

async function store(write: MemberWrite, run: ActiveRun, { suggestions }: Gathered): Promise<void> {
  const { tx, projectId } = write;
  const { chapterId, outside } = run.input as SuggestionsInput;
  const model = nameOfModel(run, outside);
  for (const [claim, suggestion] of suggestions) {
    const claimId = claim.id;
    const fingerprint = suggestionFingerprint(claim);
    const data = { runId: run.id, modelName: model, fingerprint, body: JSON.stringify(suggestion) };
    await tx.flagSuggestion.upsert({
      where: { claimId },
      create: { claimId, ...data },
      update: data,
    });
  }
  if (suggestions.size === 0) return;
  const { title } = await findChapter(tx, projectId, chapterId);
  const claims = [...suggestions.keys()].map(({ label }) => label);
  const payload = { chapter: title, model, claims };
  await write.record({ type: "chapter.suggestions-added", payload, scopeId: chapterId });
}

export async function runSuggestions(run: ActiveRun): Promise<void> {
  const { chapterId, claimId, outside } = run.input as SuggestionsInput;
  const claims = await run.db.claim.findMany({
    where: { chapterId, id: claimId ?? undefined, ...HAS_OPEN_FLAG },
    orderBy: { position: "asc" },
  });
  const gathered = outside
    ? await verifyOutside(run, claims, claimId !== null, outside.text)
    : await askModel(run, claims, claimId !== null);

  const { suggestions, passedOver } = gathered;
  const dropped = [...suggestions.values()].flatMap((suggestion) => suggestion.dropped);
  const result: SuggestionsResult = { dropped, passedOver };
  const summary = `${plural(suggestions.size, "suggestion")} for ${plural(claims.length, "flagged claim")}.`;
  const href = pathsOf(run.projectId).chapterReview(chapterId, { kinds: FLAG_KINDS.join(",") });
  await run.finish(async (write) => {
    await store(write, run, gathered);
    return { summary, result, link: { label: "Review the flags", href } };
  });
}

export const getSuggestionsResult = projectUseCase({
  permission: "read",
  input: z.object({ runId: id }),
  run: ({ db, projectId }, { runId }) =>
    resultOf<SuggestionsResult>(db, { projectId, id: runId, kind: "suggestions" }),
});

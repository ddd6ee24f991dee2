import { setTimeout as wait } from "node:timers/promises";
import type { Batch } from "@/lib/server/api/shapes/batches";
import type { Chapter } from "@/lib/server/api/shapes/chapters";
import type { DistillateCheck } from "@/lib/server/api/shapes/quotes";
import type { Upload, UploadedFile } from "@/lib/server/api/shapes/uploads";
import type { ApiClient } from "./client";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** The requirements of a gate that the drafter meets. People meet the others. */
const DRAFTERS_REQUIREMENTS = ["length", "quotes", "locators"];

export interface Fault {
  source_id: string;
  line: number | null;
  message: string;
}

export interface Outcome {
  upload: Upload;
  files: UploadedFile[];
  batches: (Batch & { faults: Fault[] })[];
  chapters: Chapter[];
}

async function polled<State>(
  isSettled: (state: State) => boolean,
  read: () => Promise<State>,
): Promise<State> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const state = await read();
    if (isSettled(state)) return state;
    await wait(pause);
  }
}

function isLeft(gate: Batch["gate"], keys: string[]): boolean {
  return gate.some(({ key, left }) => keys.includes(key) && left > 0);
}

/** That requirement also counts the sources which wait to be admitted, or to be drafted. */
function hasIncompleteDistillate({ gate, sources }: Batch): boolean {
  const waiting = sources.filter((source) => !source.is_admitted).length;
  const undrafted = sources.filter((source) => !source.has_distillate).length;
  const left = gate.find(({ key }) => key === "distillates")?.left ?? 0;
  return left > waiting + undrafted;
}

function faultsIn({ problems, quotes }: DistillateCheck): Omit<Fault, "source_id">[] {
  const ofQuotes = quotes.flatMap(({ line, locator, check }) => {
    const messages =
      check.status === "misplaced"
        ? [`the locator "${locator}" should be "${check.match?.locator ?? ""}"`]
        : check.problems.map(({ message }) => message);
    return messages.map((message) => ({ line, message }));
  });
  return [...problems.map(({ line, message }) => ({ line, message })), ...ofQuotes];
}

async function faultsOf(client: ApiClient, batch: Batch): Promise<Fault[]> {
  const asksAboutAll = hasIncompleteDistillate(batch);
  if (!asksAboutAll && !isLeft(batch.gate, DRAFTERS_REQUIREMENTS)) return [];
  const faults: Fault[] = [];
  for (const { source_id, has_distillate, quotes } of batch.sources) {
    const hasBadQuote = quotes.fail + quotes.misplaced + quotes.uncheckable > 0;
    if (!has_distillate || !(asksAboutAll || hasBadQuote)) continue;
    const path = `/sources/${encodeURIComponent(source_id)}/distillate`;
    const { check } = await client.ask<{ check: DistillateCheck }>(path);
    faults.push(...faultsIn(check).map((fault) => ({ source_id, ...fault })));
  }
  return faults;
}

/** Waits until the server has read the upload and run its checks. */
export async function awaitOutcome(client: ApiClient, uploadId: string): Promise<Outcome> {
  const readUpload = (): Promise<Upload> => client.ask(`/uploads/${uploadId}`);
  const checked = <Work extends { is_checking: boolean }>(path: string): Promise<Work> =>
    polled<Work>(
      ({ is_checking }) => !is_checking,
      () => client.ask(path),
    );
  const { batch_ids, chapter_ids } = await polled(({ state }) => state !== "running", readUpload);

  const batches: Outcome["batches"] = [];
  for (const id of batch_ids) {
    const batch = await checked<Batch>(`/batches/${id}`);
    batches.push({ ...batch, faults: await faultsOf(client, batch) });
  }
  const chapters: Chapter[] = [];
  for (const id of chapter_ids) chapters.push(await checked<Chapter>(`/chapters/${id}`));
  const files = await client.all<UploadedFile>(`/uploads/${uploadId}/files`);
  return { upload: await readUpload(), files, batches, chapters };
}

/** Whether the drafter has something to mend. Work that only waits for people is no failure. */
export function needsMending({ upload, batches, chapters }: Outcome): boolean {
  // A claim that cites a source of this upload is a gap only until that source is admitted.
  const hasGaps =
    upload.sources_to_admit.length === 0 &&
    chapters.some(({ layer1_gate }) => isLeft(layer1_gate, ["gaps"]));
  const hasFaultyBatch = batches.some((batch) => {
    const isFaulty = isLeft(batch.gate, DRAFTERS_REQUIREMENTS) || hasIncompleteDistillate(batch);
    return isFaulty || batch.status === "sent_back";
  });
  const isIncomplete = upload.state !== "done" || upload.files_not_used > 0;
  return isIncomplete || upload.sources_missing.length > 0 || hasGaps || hasFaultyBatch;
}

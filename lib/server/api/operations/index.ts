import type { Operation } from "../operation";
import { BATCHES } from "./batches";
import { CHAPTERS } from "./chapters";
import { CHECKS } from "./checks";
import { PROJECT } from "./project";
import { batchReceipt, chapterReceipt } from "./receipts";
import { RECHECKS } from "./rechecks";
import { RUNS } from "./runs";
import { SOURCES } from "./sources";
import { START_RUNS } from "./start-runs";
import { TRANSFERS } from "./transfers";
import { UPLOADS } from "./uploads";

/** Everything that a token can ask for, under the headings of the reference. */
export const OPERATION_GROUPS: Record<string, Operation[]> = {
  Project: PROJECT,
  Sources: SOURCES,
  Checks: CHECKS,
  Uploads: [...UPLOADS, ...TRANSFERS],
  Batches: [...BATCHES, batchReceipt],
  Rechecks: RECHECKS,
  Chapters: [...CHAPTERS, chapterReceipt],
  Runs: [...START_RUNS, ...RUNS],
};

export const OPERATIONS = Object.values(OPERATION_GROUPS).flat();

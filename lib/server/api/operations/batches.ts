import { z } from "zod";
import { getBatch } from "@/lib/features/batches/get-batch";
import { listBatches } from "@/lib/features/batches/list-batches";
import { exportBatch } from "@/lib/features/exports/export-batch";
import { pathsOf } from "@/lib/features/projects/paths";
import { cursor, listOf, pageAt } from "../cursor";
import { fileOperation, operation } from "../operation";
import { batch, batchSummary, presentBatch, presentSummary } from "../shapes/batches";
import { recordId } from "../shapes/common";
import { named } from "../shapes/named";

const list = operation({
  name: "list_batches",
  method: "GET",
  path: "/batches",
  permission: "read",
  effect: "none",
  summary: "List the batches",
  description: "The project’s batches of distillates, the newest first.",
  input: z.strictObject({ cursor }),
  output: named("BatchList", listOf(batchSummary)),
  run: ({ use }, input) =>
    pageAt(input.cursor, {
      list: "batches",
      place: z.int32(),
      read: (belowNumber) => use(listBatches, { page: 1, belowNumber }),
      placeOf: ({ number }) => number,
      present: presentSummary,
    }),
});

const read = operation({
  name: "get_batch",
  method: "GET",
  path: "/batches/{batch_id}",
  permission: "read",
  effect: "none",
  summary: "Read a batch and its gate",
  description:
    "Each requirement for approval with what is left to do, and any note that sent the batch back. A verdict that is withheld for a recheck counts as not given.",
  input: z.strictObject({ batch_id: recordId }),
  output: batch,
  async run({ use, urlOf, bearer }, { batch_id: batchId }) {
    const url = urlOf(pathsOf(bearer.member.projectId).batch(batchId));
    return presentBatch(await use(getBatch, { batchId }), url);
  },
});

const exported = fileOperation({
  name: "export_batch",
  path: "/batches/{batch_id}/export",
  summary: "Export a batch",
  description:
    "A zip of its distillates. The approved export adds `quotes.json` and `approval.json`, and is refused unless an approval holds.",
  input: z.strictObject({
    batch_id: recordId,
    what: z.enum(["approved", "drafts"]).default("approved"),
  }),
  run: ({ use }, { batch_id: batchId, what }) => use(exportBatch, { batchId, what }),
});

export const BATCHES = [list, read, exported];

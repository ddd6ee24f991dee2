import { z } from "zod";
import { getDistillate, getDistillateText } from "@/lib/features/batches/get-distillate";
import {
  findSourceByLabel,
  type WorkingVersion,
} from "@/lib/features/sources/find-source-by-label";
import { listSources } from "@/lib/features/sources/list-sources";
import { loadDocument } from "@/lib/features/sources/readings";
import { found, Refusal } from "@/lib/platform/refusal";
import { afterCodePoints, codePointSpans } from "@/lib/text/code-points";
import { cursor, listOf, pageAt } from "../cursor";
import { operation, type Call } from "../operation";
import { codePointsIn, sourceId, span } from "../shapes/common";
import { named } from "../shapes/named";
import {
  distillateCheck,
  presentDistillateCheck,
  presentVersion,
  sourceVersion,
} from "../shapes/quotes";

export async function versionOf({ use }: Call, label: string): Promise<WorkingVersion> {
  const { version } = await use(findSourceByLabel, { label });
  if (version) return version;
  throw new Refusal("not-found", `The file of ${label} has not been uploaded, or is withdrawn.`);
}

const source = named(
  "Source",
  z.object({
    source_id: sourceId,
    title: z.string(),
    standing: z
      .enum(["admitted", "candidate", "withdrawn", "awaited", "purged"])
      .describe(
        "`candidate`: it waits for a coordinator. `awaited`: only a distillate has named it.",
      ),
    has_distillate: z.boolean(),
    batch_id: z.string().nullable(),
  }),
);

const list = operation({
  name: "list_sources",
  method: "GET",
  path: "/sources",
  permission: "read",
  effect: "none",
  summary: "List the sources",
  description: "The project’s sources, in the order of their ids.",
  input: z.strictObject({ cursor }),
  output: named("SourceList", listOf(source)),
  run: ({ use }, input) =>
    pageAt(input.cursor, {
      list: "sources",
      place: z.string(),
      read: (afterKey) => use(listSources, { afterKey }),
      placeOf: ({ key }) => key,
      present: ({ label, title, standing, distillateId, batch }) => ({
        source_id: label,
        title,
        standing,
        has_distillate: distillateId !== null,
        batch_id: batch?.id ?? null,
      }),
    }),
});

const read = operation({
  name: "read_source",
  method: "GET",
  path: "/sources/{source_id}/text",
  permission: "read",
  effect: "none",
  summary: "Read a source’s text",
  description:
    "A stretch of the text that quotes are checked against, and that every span refers to. It is of the admitted version or, if there is none, of the newest that waits.",
  input: z.strictObject({
    source_id: sourceId,
    start: z.int().min(0).default(0).describe("In code points."),
    length: z.int().min(1).max(1_000_000).default(20_000).describe("In code points."),
  }),
  output: named(
    "SourceText",
    z.object({
      source: sourceVersion,
      text: z.string(),
      span,
      total_length: z.int().describe("There is more to read while the span ends before it."),
    }),
  ),
  async run(call, { source_id, start, length }) {
    const version = await versionOf(call, source_id);
    const { text } = await loadDocument(version.readingId);
    const toCodePoints = codePointSpans(text);
    const from = afterCodePoints(text, 0, start);
    const to = afterCodePoints(text, from, length);
    return {
      source: presentVersion(version),
      text: text.slice(from, to),
      span: toCodePoints([from, to]),
      total_length: toCodePoints([0, text.length])[1],
    };
  },
});

const distillate = operation({
  name: "get_distillate",
  method: "GET",
  path: "/sources/{source_id}/distillate",
  permission: "read",
  effect: "none",
  summary: "Read a source’s distillate",
  description:
    "The distillate as it stands, with people’s repairs in it and the machine’s result for each quote. Start a revision from this text, so that it undoes no repair.",
  input: z.strictObject({ source_id: sourceId }),
  output: named(
    "Distillate",
    z.object({ source_id: sourceId, text: z.string(), check: distillateCheck }),
  ),
  async run({ use }, { source_id }) {
    const { label, distillateId } = await use(findSourceByLabel, { label: source_id });
    const ids = { distillateId: found(distillateId, "distillate") };
    const { text } = await use(getDistillateText, ids);
    const view = await use(getDistillate, ids);
    const check = presentDistillateCheck(view, await codePointsIn(view.source.readingId));
    return { source_id: label, text, check };
  },
});

export const SOURCES = [list, read, distillate];

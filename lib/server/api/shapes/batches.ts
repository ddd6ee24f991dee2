import { z } from "zod";
import type { BatchView } from "@/lib/features/batches/get-batch";
import { describeSharedIssuer } from "@/lib/features/batches/shared-issuer-words";
import { snakeCase } from "@/lib/text/snake-case";
import { pageUrl, presentRequirement, requirement, sourceId, time } from "./common";
import { named } from "./named";

export const batchSummary = named(
  "BatchSummary",
  z.object({
    id: z.string(),
    number: z.int(),
    name: z.string(),
    status: z
      .enum(["in_review", "sent_back", "approved", "lapsed"])
      .describe("`lapsed`: it was approved, and something that the approval covered has changed."),
  }),
);

export function presentSummary(
  view: Pick<BatchView, "id" | "number" | "name" | "status">,
): z.output<typeof batchSummary> {
  return { id: view.id, number: view.number, name: view.name, status: snakeCase(view.status) };
}

const quoteCounts = z.object({
  pass: z.int(),
  warning: z.int(),
  misplaced: z.int(),
  uncheckable: z.int(),
  fail: z.int(),
  waiting: z.int(),
});

export const batch = named(
  "Batch",
  batchSummary.extend({
    url: pageUrl,
    is_checking: z.boolean().describe("Checks are running that may change this answer."),
    is_ready: z.boolean().describe("No requirement is unmet, so a coordinator can approve it."),
    gate: z
      .array(requirement)
      .describe(
        "Keys: `distillates`, `length`, `quotes`, `locators`, `warnings`, `screening`, `spot_check`, `recheck`.",
      ),
    sources: z.array(
      z.object({
        source_id: sourceId,
        is_admitted: z.boolean(),
        has_distillate: z.boolean(),
        quotes: quoteCounts,
      }),
    ),
    sent_back: z
      .object({ by: z.string(), at: time, message: z.string() })
      .nullable()
      .describe("What the drafter is asked to mend. It stands until one of the files changes."),
    approval: z
      .object({ by: z.string(), at: time })
      .nullable()
      .describe("While it holds. The export and the receipt have the whole of it."),
    cautions: z
      .array(z.string())
      .describe("Waivers, an issuer shared by uploader and rechecker, and why an approval lapsed."),
  }),
);

export type Batch = z.output<typeof batch>;

function cautionsOf({ waivers, sharedIssuers, lapseReasons }: BatchView): string[] {
  return [
    ...waivers.map(
      ({ what, subject, by, reason }) => `${by} waived ${what}, ${subject}: ${reason}`,
    ),
    ...sharedIssuers.map(describeSharedIssuer),
    ...lapseReasons,
  ];
}

export function presentBatch(view: BatchView, url: string): Batch {
  const { approval } = view;
  return {
    ...presentSummary(view),
    url,
    is_checking: view.isWorking,
    is_ready: view.isReady,
    gate: view.requirements.map(presentRequirement),
    sources: view.sources.map(({ label, isAdmitted, distillate, quotes }) => {
      return {
        source_id: label,
        is_admitted: isAdmitted,
        has_distillate: distillate !== null,
        quotes,
      };
    }),
    sent_back: view.sentBack,
    approval: approval && { by: approval.approvedBy, at: approval.approvedAt },
    cautions: cautionsOf(view),
  };
}

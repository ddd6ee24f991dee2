// `receipt.json`: the one file that is signed. It names every other file by its hash.
import { z } from "zod";

export const RECEIPT_TYPE = "quotegate-receipt";

/** Raise it when an older `verify` would misread a receipt. Adding a field needs no new format. */
export const RECEIPT_FORMAT = 1;

export const PATHS = {
  manifest: "receipt.json",
  signature: "receipt.sig",
  report: "report.html",
  record: "approval.json",
  results: "results.json",
  events: "events.jsonl",
} as const;

const listedFile = z.object({
  path: z.string(),
  /** `approved` is what may be published. `draft` is a chapter as it was uploaded. */
  role: z.enum(["account", "approved", "draft", "source", "reading"]),
  sha256: z.string(),
  size: z.int(),
  sourceId: z.string().optional(),
  uploadedAs: z.string().optional(),
});

/** What every format keeps, so that any release can tell a newer receipt from an altered one. */
export const manifestHead = z.object({
  type: z.literal(RECEIPT_TYPE),
  format: z.int(),
  key: z.string(),
});

export const manifestSchema = manifestHead.extend({
  kind: z.enum(["batch", "chapter"]),
  title: z.string(),
  project: z.object({ id: z.string(), name: z.string() }),
  approvedBy: z.string(),
  approvedAt: z.string(),
  /** The approval's own event. Through the chain, its hash covers the whole log up to it. */
  event: z.object({ sequence: z.int(), hash: z.string() }),
  files: z.array(listedFile),
});

export type Manifest = z.output<typeof manifestSchema>;
export type ListedFile = z.output<typeof listedFile>;

/** A copy may leave these out, where rights forbid passing them on. One signature serves both. */
export function isWithholdable({ role }: Pick<ListedFile, "role">): boolean {
  return role === "source" || role === "reading";
}

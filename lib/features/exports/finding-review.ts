import type { Finding } from "@/lib/features/research/findings/finding";
import type { Column } from "./table";

/** What became of a finding, in every export of research. */
export const REVIEW_COLUMNS: Column<Finding<unknown>>[] = [
  { name: "status", width: 12, read: ({ status }) => status },
  { name: "decided_by", width: 18, read: ({ decision }) => decision?.by ?? "" },
  { name: "decided_at", width: 26, read: ({ decision }) => decision?.at ?? "" },
];

export function reviewJson({ status, decision }: Finding<unknown>): object {
  return { status, decided_by: decision?.by ?? null, decided_at: decision?.at ?? null };
}

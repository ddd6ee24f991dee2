import { readDocument } from "@/lib/documents/read-document";
import type { Proposal } from "./candidate";
import { openPage, type Page } from "./page";
import { readSpec } from "./read-spec";
import type { Spec } from "./spec";

export const BOTH_SIDES = "Harbour Clinic runs its payroll on Ledgerly.";
export const TESTIMONIAL = "We closed our books in two days, said Ana Ruiz, CFO at Birch Foods.";
export const HEADLINE = "How teams use Ledgerly";

export const STORIES = `# ${HEADLINE}

${BOTH_SIDES} It has four sites. The change took a week.

Many hospitals like Ledgerly. Alder Bank does not use Ledgerly for payments.

${TESTIMONIAL}

## Trusted by

- Cedar Schools
- Dune Freight
`;

export function usesLedgerly(changes: Partial<Spec> = {}): Spec {
  return { ...readSpec("relation: uses\nobject: Ledgerly"), ...changes };
}

export async function pageOf(text = STORIES, id = "stories", url?: string): Promise<Page> {
  const document = await readDocument(`${id}.md`, new TextEncoder().encode(text));
  return openPage({ id, document, url });
}

export function proposed(subject: string, quote: string, object = "Ledgerly"): Proposal {
  return { subject, object, quote, evidenceType: "other" };
}

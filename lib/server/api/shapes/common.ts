import { z } from "zod";
import type { Requirement } from "@/lib/checks/gates/gate";
import { loadDocument } from "@/lib/features/sources/readings";
import { codePointSpans } from "@/lib/text/code-points";
import { snakeCase } from "@/lib/text/snake-case";
import type { Span } from "@/lib/text/span";
import { named } from "./named";

export const recordId = z.string().min(1).max(64);

export const sourceId = z
  .string()
  .min(1)
  .max(1000)
  .describe("The source’s id as a distillate writes it, such as SRC-001.");

export function words(longest: number): z.ZodString {
  return z.string().max(longest).regex(/\S/, "It is blank.");
}

export const time = z.iso.datetime();

export const pageUrl = z.string().describe("Where a person opens it.");

export const span = named(
  "Span",
  z
    .array(z.int())
    .length(2)
    .describe("`[start, end)` in Unicode code points of the text that `read_source` returns."),
);

export type ToCodePoints = (span: Span) => Span;

/** Only for the id of a reading that a use case has handed to this caller. */
export async function codePointsIn(readingId: string | null | undefined): Promise<ToCodePoints> {
  return codePointSpans(readingId ? (await loadDocument(readingId)).text : "");
}

export const requirement = named(
  "Requirement",
  z.object({
    key: z.string().describe("Names the requirement, for a program."),
    title: z.string(),
    status: z.enum(["met", "unmet", "waived"]),
    detail: z.string().describe("The count, in words."),
    left: z.int().describe("How many things are left to do. Zero while it waits for another."),
  }),
);

export function presentRequirement({ key, ...rest }: Requirement): z.input<typeof requirement> {
  return { key: snakeCase(key), ...rest };
}

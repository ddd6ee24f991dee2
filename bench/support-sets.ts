// Claims that people judged against their sources, and how our results agree with them.
import { basename, dirname } from "node:path";
import { z } from "zod";
import { readBytes } from "@/lib/cli/files";
import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import { decodeText } from "@/lib/text/decode";
import { sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import { squeezeSpaces } from "@/lib/text/words";

const ROW = z.object({
  claim: z.string(),
  source: z.string(),
  label: z.enum(["supported", "partial", "unsupported"]),
  evidence_sets: z.array(z.array(z.tuple([z.number(), z.number()]))).default([]),
});

export interface LabelledClaim {
  claim: string;
  document: Document;
  label: z.infer<typeof ROW>["label"];
  /** Each is a set of sentences that is enough on its own. */
  evidenceSets: string[][];
  /** No weight was fitted to it. Claims with the same source fall in the same half. */
  isHeldOut: boolean;
}

export interface LabelledSet {
  name: string;
  claims: LabelledClaim[];
}

async function labelledClaim(row: z.infer<typeof ROW>): Promise<LabelledClaim> {
  const codePoints = Array.from(row.source);
  return {
    claim: row.claim,
    document: await readDocument("source.txt", Buffer.from(row.source)),
    label: row.label,
    evidenceSets: row.evidence_sets
      .map((set) => set.map((span) => squeezeSpaces(codePoints.slice(...span).join(""))))
      .filter((set) => set.length > 0),
    isHeldOut: /^[0-7]/.test(sha256(row.source)),
  };
}

export async function readLabelledSet(path: string): Promise<LabelledSet> {
  const claims: LabelledClaim[] = [];
  for (const [index, line] of decodeText(readBytes(path)).split("\n").entries()) {
    if (line.trim() === "") continue;
    let row;
    try {
      row = ROW.parse(JSON.parse(line));
    } catch {
      throw new InputError(`${path}, line ${index + 1} needs a claim, a source and a label.`);
    }
    claims.push(await labelledClaim(row));
  }
  return { name: basename(dirname(path)), claims };
}

/** Sentences are divided in different ways, so a passage counts if it is most of one, or a telling part. */
export function isSameSentence(passage: string, labelled: string): boolean {
  const shown = squeezeSpaces(passage);
  if (labelled.includes(shown)) return shown.length >= Math.min(30, labelled.length);
  return shown.includes(labelled) && shown.length <= 1.5 * labelled.length;
}

/** The chance that one of `higher` scores above one of `lower`. A tie counts as half. */
export function auroc(higher: number[], lower: number[]): number {
  let wins = 0;
  for (const one of higher) for (const other of lower) wins += (Math.sign(one - other) + 1) / 2;
  return wins / (higher.length * lower.length);
}

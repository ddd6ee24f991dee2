import { z } from "zod";
import { listIn, looseObject, readOutside } from "@/lib/models/read-outside";

const MOST_CLAIMS = 5_000;

/** A `source_id` is not read: a claim cites what the chapter cites, and only a person adds more. */
const entry = z.preprocess(
  (value) => (typeof value === "string" ? { text: value } : value),
  looseObject(
    { text: z.string("must be the claim’s words, as the chapter has them") },
    { text: ["claim_text", "claim", "sentence", "statement"] },
  ),
);

const output = z.preprocess(
  (reply) => listIn(reply, ["claims", "flagged_claims"]),
  z
    .array(entry, 'must be a list of claims, or hold one named "claims"')
    .min(1, "lists no claims")
    .max(MOST_CLAIMS, `may hold ${MOST_CLAIMS} claims at most`),
);

/** The words of each claim that a model listed elsewhere, for `locateClaims`. */
export function readOutsideScan(text: string): string[] {
  return readOutside(text, output, "a scan for claims").map((claim) => claim.text);
}

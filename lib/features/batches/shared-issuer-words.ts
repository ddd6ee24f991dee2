import { plural } from "@/lib/text/plural";
import type { SharedIssuer } from "./approval-record";

export function describeSharedIssuer(shared: SharedIssuer): string {
  const { issuer, handler, rechecker, subjects } = shared;
  const quotes = plural(subjects.length, "quote");
  const tokens = [handler, rechecker].filter((name) => name !== issuer);
  const made = tokens.length === 1 ? `the token of ${tokens.join()}` : "both tokens";
  return `${rechecker} rechecked ${quotes} that ${handler} uploaded, repaired or spot-checked. ${issuer} made ${made}.`;
}

import { checkCitation } from "@/lib/checks/citation/check-citation";
import { citationInWords } from "@/lib/cli/claim-output";
import { fileSpan } from "@/lib/documents/origin";
import type { ChapterText } from "@/lib/formats/chapter/read-chapter";
import type { Claim } from "@/lib/formats/claims/read-claims";
import { WRITTEN_DOCUMENT } from "@/lib/formats/intake/identify";
import { plural } from "@/lib/text/plural";
import { countUpTo } from "@/lib/text/sorted";
import { fileCheck, type Check, type Message } from "./report";

export function claimCheck(claim: Claim, admittedKeys: ReadonlySet<string>): Check {
  const citation = checkCitation(claim.sourceIds, admittedKeys);
  const gap: Message = {
    level: "error",
    code: "gap",
    message: citationInWords(claim, citation),
    line: null,
  };
  const { claimId, text, sourceIds } = claim;
  return {
    about: "claim",
    name: `claim "${claimId}"`,
    messages: citation.status === "gap" ? [gap] : [],
    detail: { claim: { claim_id: claimId, text, source_ids: sourceIds, ...citation } },
  };
}

/** For a chapter with no list of claims. Its own are numbered in reading order. */
export function chapterChecks(
  path: string,
  markdown: string,
  { document, claims }: ChapterText,
  admittedKeys: ReadonlySet<string>,
): Check[] {
  if (claims.length === 0) {
    const message = "No factual sentence was found, so nothing was checked. Add a list of claims.";
    return [fileCheck("error", "no-claims", message)];
  }
  if (claims.every(({ sourceIds }) => sourceIds.length === 0)) {
    const message = `It cites no source for its ${plural(claims.length, "claim")}. Add citations such as [SRC-001], or a list of claims.`;
    return [fileCheck("error", "no-citations", message)];
  }
  const lineEnds = Array.from(markdown.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return claims.map(({ text, span, sourceIds }, at) => {
    const check = claimCheck({ claimId: `C${at + 1}`, text, sourceIds }, admittedKeys);
    // The lines of a converted file are not those of the file that the drafter has.
    const place = WRITTEN_DOCUMENT.test(path) ? null : fileSpan(document, span);
    const line = place && countUpTo(lineEnds, place[0]) + 1;
    const messages = check.messages.map((gap) => ({
      ...gap,
      line,
      message: `${gap.message}: “${text}”`,
    }));
    return { ...check, messages };
  });
}

import { sourceIdFromPath, sourceKey } from "@/lib/formats/source-id";
import type { Candidate } from "../candidate";
import type { Page } from "../page";
import type { Reason } from "../reasons";
import type { Spec } from "../spec";
import { repairQuote } from "../steps/repair-quote";
import { sift, unchecked } from "../steps/sift";
import type { OutsideCandidate } from "./read-candidates";

function addressKey(address: string): string {
  return address.toLowerCase().replace(/^https?:\/\/(?:www\.)?|\/?(?:#.*)?$/g, "");
}

function isCalled({ id, url, title }: Page, written: string): boolean {
  if (url !== null && addressKey(url) === addressKey(written)) return true;
  if (written.includes("://")) return false;
  const keys = [written, sourceIdFromPath(written)].map(sourceKey);
  return keys.includes(sourceKey(id)) || title?.toLowerCase() === written.toLowerCase();
}

/** Absent from the pages is one answer, and a page that cannot be checked is another. */
function whyNowhere({ page }: OutsideCandidate): Reason {
  if (page === "") return { code: "quote-not-found", message: "None of the pages has the quote." };
  const message = `“${page}” is not among the pages with text, and no other has the quote.`;
  return { code: "page-missing", message };
}

/** Steps 3 and 5 on the page that a candidate names, or else on the one that bears it out best. */
export function placeCandidate(spec: Spec, all: Page[], outside: OutsideCandidate): Candidate {
  const pages = all.filter(({ document }) => document.text !== "");
  const onlyPage = pages.length === 1 ? pages[0] : undefined;
  const named = outside.page === "" ? onlyPage : pages.find((page) => isCalled(page, outside.page));
  if (named !== undefined) return sift(spec, named, outside);

  const found = pages
    .filter((page) => repairQuote(page, outside.quote, () => 0) !== null)
    .map((page) => sift(spec, page, outside));
  const sound = found.filter(({ reason }) => reason === null);
  const best = sound.find(({ quote }) => quote?.repair === null) ?? sound[0] ?? found[0];
  return best ?? { ...unchecked(spec, outside), reason: whyNowhere(outside) };
}

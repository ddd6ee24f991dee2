import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import { isSamePage } from "@/lib/web/addresses";
import { nameOfPage } from "@/lib/web/page-file";

interface Fetched {
  /** The address that was asked for. */
  asked: string;
  /** Where it led. */
  url: URL;
}

/** By the asked address too, since one such as "/latest.pdf" redirects somewhere new each time. */
async function earlierLabel(
  db: Transaction,
  projectId: string,
  { asked, url }: Fetched,
): Promise<string | undefined> {
  const madeByAsking = { steps: { some: { target: asked, outcome: "added" } } } as const;
  for (const sought of [{ address: url.href }, madeByAsking]) {
    const version = await db.sourceVersion.findFirst({
      where: { source: { projectId }, ...sought },
      orderBy: { createdAt: "desc" },
      select: { source: { select: { label: true } } },
    });
    if (version) return version.source.label;
  }
  return undefined;
}

/**
 * The id of the source that a page is a version of. It follows from the address alone: a page that
 * could name its own id could put itself forward as a version of any source.
 */
export async function labelOfPage(
  db: Transaction,
  projectId: string,
  page: Fetched,
): Promise<string> {
  const earlier = await earlierLabel(db, projectId, page);
  if (earlier !== undefined) return earlier;

  const name = nameOfPage(page.url);
  for (let number = 1; ; number += 1) {
    const label = number === 1 ? name : `${name}-${number}`;
    const first = await db.sourceVersion.findFirst({
      where: { number: 1, source: { projectId, key: sourceKey(label) } },
      select: { address: true },
    });
    if (!first || (first.address && isSamePage(new URL(first.address), page.url))) return label;
  }
}

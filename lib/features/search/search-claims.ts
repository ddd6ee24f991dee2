import { wordingOf } from "@/lib/features/chapters/claim";
import { excerpt, type Found, type Search } from "./hits";
import { scan, withRows } from "./scan";

/** In their words as they now read, corrections included. */
export async function searchClaims(search: Search): Promise<Found> {
  const { db, projectId, paths } = search;
  const { matches, ...rest } = await scan(search, "claims", async ({ where, ...window }) => {
    const claims = await db.claim.findMany({
      where: { ...where, droppedAt: null, chapter: { projectId } },
      select: { id: true, text: true, change: true },
      ...window,
    });
    return claims.map((claim) => ({ id: claim.id, text: wordingOf(claim) }));
  });
  const claims = await db.claim.findMany({
    where: { id: { in: matches.map(({ id }) => id) } },
    select: { id: true, label: true, chapter: { select: { id: true, title: true } } },
  });
  const hits = withRows(matches, claims).map(({ id, text, spans, row: { label, chapter } }) => ({
    id,
    place: `Claim ${label} · ${chapter.title}`,
    href: paths.claim(chapter.id, id),
    text: excerpt(text, spans),
  }));
  return { hits, ...rest };
}

import { excerpt, type Found, type Search } from "./hits";
import { scan, type Scanned } from "./scan";

/** Batches, chapters and sources, by what they are called. */
export async function searchNames(search: Search): Promise<Found> {
  const { db, projectId, paths, take } = search;
  const batches = await scan(search, "batches", async ({ where, ...window }) => {
    const select = { id: true, number: true, name: true };
    const rows = await db.batch.findMany({ where: { ...where, projectId }, select, ...window });
    return rows.map(({ id, number, name }) => ({ id, text: `Batch ${number} · ${name}` }));
  });
  const chapters = await scan(search, "chapters", async ({ where, ...window }) => {
    const select = { id: true, title: true };
    const rows = await db.chapter.findMany({ where: { ...where, projectId }, select, ...window });
    return rows.map(({ id, title }) => ({ id, text: title }));
  });
  const sources = await scan(search, "sources", async ({ where, ...window }) => {
    const select = { id: true, label: true, title: true };
    const rows = await db.source.findMany({ where: { ...where, projectId }, select, ...window });
    return rows.map(({ id, label, title }) => ({
      id,
      text: title ? `${label} · ${title}` : label,
    }));
  });

  const kinds: [Scanned, place: string, pathOf: (id: string) => string][] = [
    [batches, "Batch", (id) => paths.batch(id)],
    [chapters, "Chapter", (id) => paths.chapter(id)],
    [sources, "Source", (id) => paths.source(id)],
  ];
  const hits = kinds
    .flatMap(([{ matches }, place, pathOf]) =>
      matches.map((match) => ({ ...match, place, pathOf })),
    )
    .sort((one, other) => one.spans.length - other.spans.length)
    .map(({ id, text, spans, place, pathOf }) => {
      return { id, place, href: pathOf(id), text: excerpt(text, spans) };
    });
  const scans = [batches, chapters, sources];
  return {
    hits: hits.slice(0, take),
    hasMore: hits.length > take || scans.some(({ hasMore }) => hasMore),
    shortfall: scans.find(({ shortfall }) => shortfall)?.shortfall ?? null,
  };
}

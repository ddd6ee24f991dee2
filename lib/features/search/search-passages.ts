import { setImmediate as letOthersRun } from "node:timers/promises";
import { loadDocument } from "@/lib/features/sources/readings";
import { CANDIDATE, SOURCES_STANDING } from "@/lib/features/sources/standing";
import type { Span } from "@/lib/text/span";
import { excerpt, type Found, type Hit, type Search } from "./hits";

/** Both fit in the cache of readings, so only a first search loads anything. */
const MOST_SOURCES = 400;
const MOST_WORDS = 5_000_000;

const VERSION = { number: true, reading: { select: { id: true, words: true } } } as const;

function spanning(spans: Span[]): Span {
  return [Math.min(...spans.map(([start]) => start)), Math.max(...spans.map(([, end]) => end))];
}

/** One passage of each source: in its admitted version, or else its newest candidate. */
export async function searchPassages(search: Search): Promise<Found> {
  const { db, projectId, paths, query, take } = search;
  const where = { projectId, OR: [SOURCES_STANDING.admitted, SOURCES_STANDING.candidate] };
  const sources = await db.source.findMany({
    where,
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    take: MOST_SOURCES,
    select: {
      id: true,
      label: true,
      title: true,
      admittedVersion: { select: VERSION },
      versions: { where: CANDIDATE, orderBy: { number: "desc" }, take: 1, select: VERSION },
    },
  });

  const asTyped: Hit[] = [];
  const scattered: Hit[] = [];
  let [searched, wordsLeft] = [0, MOST_WORDS];
  for (const { id, label, title, admittedVersion, versions } of sources) {
    const version = admittedVersion ?? versions[0];
    if (!version || version.reading.words > wordsLeft) continue;
    searched += 1;
    wordsLeft -= version.reading.words;
    const { text } = await loadDocument(version.reading.id);
    const spans = query.findPassage(text);
    await letOthersRun();
    if (!spans) continue;

    const place = [label, title, !admittedVersion && "not admitted"].filter(Boolean).join(" · ");
    const href = paths.passage(id, version.number, spanning(spans));
    (spans.length === 1 ? asTyped : scattered).push({
      id,
      place,
      href,
      text: excerpt(text, spans),
    });
    if (asTyped.length > take)
      return { hits: asTyped.slice(0, take), hasMore: true, shortfall: null };
  }

  const total = await db.source.count({ where });
  const shortfall = `The text of ${searched} of the ${total.toLocaleString("en")} sources was searched, newest first. Open any other to find words in it.`;
  const hits = [...asTyped, ...scattered];
  return {
    hits: hits.slice(0, take),
    hasMore: hits.length > take,
    shortfall: searched < total ? shortfall : null,
  };
}

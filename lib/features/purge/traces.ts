// How a purge knows what is of its source: by an id where a record names one, and else by its words.
import { loadDocument } from "@/lib/features/sources/readings";
import { database } from "@/lib/platform/database/client";
import type { Source } from "@/lib/platform/generated/client";
import { echoesOf, type EchoTest } from "@/lib/text/echoes";

/** Stands where words were. */
export const PURGED = "[purged]";

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

export interface Traces {
  source: Source;
  readingIds: Set<string>;
  /** Its distillate, quotes, screening flags and findings. What people said of these goes too. */
  subjectIds: Set<string>;
  isEcho: EchoTest;
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

export async function tracesOf(source: Source): Promise<Traces> {
  const db = database();
  const sourceId = source.id;
  const onlyId = { select: { id: true } } as const;
  const readings = await db.reading.findMany({ where: { versions: { some: { sourceId } } } });
  const quotes = await db.quote.findMany({
    where: { distillate: { sourceId } },
    select: { id: true, text: true },
  });

  // A quote that is slightly wrong gives the source's words away as well as one that is right.
  const texts = quotes.map(({ text }) => text);
  for (const { id } of readings) {
    const { text, hidden = [] } = await loadDocument(id);
    texts.push(text, hidden.map((piece) => piece.text).join("\n\n"));
  }
  const subjects = [
    ...quotes,
    ...(await db.distillate.findMany({ where: { sourceId }, ...onlyId })),
    ...(await db.sourceFlag.findMany({ where: { version: { sourceId } }, ...onlyId })),
    ...(await db.finding.findMany({ where: { sourceId }, ...onlyId })),
  ];
  return {
    source,
    readingIds: new Set(idsOf(readings)),
    subjectIds: new Set(idsOf(subjects)),
    isEcho: echoesOf(texts),
  };
}

export function namesAny(text: string, ids: Set<string>): boolean {
  return (text.match(ID) ?? []).some((id) => ids.has(id));
}

export function redactText(text: string, { isEcho }: Traces): string {
  return isEcho(text) ? PURGED : text;
}

/** Keeps the shape, so that whatever reads it goes on working. Unchanged JSON comes back as it was. */
export function redactJson(json: string, { isEcho }: Traces): string {
  const erased: string[] = [];
  const redacted: unknown = JSON.parse(json, (_, value: unknown) => {
    if (typeof value !== "string" || !isEcho(value)) return value;
    erased.push(value);
    return PURGED;
  });
  return erased.length > 0 ? JSON.stringify(redacted) : json;
}

export function holdsEcho(json: string, traces: Traces): boolean {
  return redactJson(json, traces) !== json;
}

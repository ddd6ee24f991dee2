// A cursor names the last row that was seen, so that rows which come or go never shift a list.
import { z } from "zod";
import type { Page } from "@/lib/platform/paging";
import { Problem } from "./problem";

export const cursor = z
  .string()
  .regex(/^[\w-]+$/, "This list did not give it. Start again without one.")
  .optional()
  .describe("The `next_cursor` of the page before. Leave it out for the first page.");

export interface List<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> {
  return z.object({
    items: z.array(item),
    next_cursor: z.string().nullable().describe("Null on the last page."),
  });
}

function decoded(text: string): unknown {
  try {
    return JSON.parse(Buffer.from(text, "base64url").toString());
  } catch {
    return null;
  }
}

interface Paging<Place, Row, Item> {
  /** Keeps one list's cursor from being taken for another's. */
  list: string;
  place: z.ZodType<Place>;
  /** The first page of the rows that come after a place. */
  read: (after: Place | undefined) => Promise<Page<Row>>;
  placeOf: (row: Row) => Place;
  present: (row: Row) => Item;
}

export async function pageAt<Place, Row, Item>(
  given: string | undefined,
  { list, place, read, placeOf, present }: Paging<Place, Row, Item>,
): Promise<List<Item>> {
  const parsed = z.tuple([z.literal(list), place]).safeParse(decoded(given ?? ""));
  if (given !== undefined && !parsed.success) {
    throw new Problem("invalid", "cursor: This list did not give it. Start again without one.");
  }
  const { rows, total } = await read(parsed.data?.[1]);
  const last = total > rows.length ? rows.at(-1) : undefined;
  const next = last === undefined ? null : JSON.stringify([list, placeOf(last)]);
  return {
    items: rows.map(present),
    next_cursor: next === null ? null : Buffer.from(next).toString("base64url"),
  };
}

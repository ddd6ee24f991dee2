import { z } from "zod";

export const PAGE_SIZE = 50;

/** From 1. It comes from an address, so anything unreadable means the first page. */
export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).catch(1);

export interface Page<Row> {
  rows: Row[];
  page: number;
  pages: number;
  total: number;
}

export function pageWindow(page: number): { skip: number; take: number } {
  return { skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE };
}

export function toPage<Row>(rows: Row[], page: number, total: number): Page<Row> {
  return { rows, page, total, pages: Math.max(1, Math.ceil(total / PAGE_SIZE)) };
}

/** The id breaks a tie, so that a list can go on from any row. */
export const NEWEST_FIRST = [{ createdAt: "desc" as const }, { id: "desc" as const }];

/** A row's place in a list that is ordered by `NEWEST_FIRST`. */
export const moment = z.object({ createdAt: z.iso.datetime(), id: z.string() });

type Older = { createdAt: { lt: string } } | { createdAt: string; id: { lt: string } };

/** Selects the rows after that place, whatever has been added or deleted since. */
export function olderThan(place: z.output<typeof moment> | undefined): { OR?: Older[] } {
  if (!place) return {};
  const { createdAt, id } = place;
  return { OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { lt: id } }] };
}

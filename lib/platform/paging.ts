import { z } from "zod";

export const PAGE_SIZE = 50;

/** From 1. It comes from an address, so anything unreadable means the first page. */
export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).catch(1);

export interface Paging {
  page: number;
  pages: number;
  total: number;
}

export interface Page<Row> extends Paging {
  rows: Row[];
}

export function pageWindow(page: number): { skip: number; take: number } {
  return { skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE };
}

function pageCount(total: number): number {
  return Math.max(1, Math.ceil(total / PAGE_SIZE));
}

export function toPage<Row>(rows: Row[], page: number, total: number): Page<Row> {
  return { rows, page, total, pages: pageCount(total) };
}

/**
 * For a list inside one thing, which the API gives whole by asking for no page. A page past the end
 * means the last, since the list may have shrunk under its reader.
 */
export function partOfList(
  total: number,
  wanted: number | undefined,
): { paging: Paging; skip: number; take: number } {
  if (wanted === undefined) return { paging: { page: 1, pages: 1, total }, skip: 0, take: total };
  const pages = pageCount(total);
  const page = Math.min(wanted, pages);
  return { paging: { page, pages, total }, ...pageWindow(page) };
}

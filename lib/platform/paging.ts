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

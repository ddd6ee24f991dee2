import { z } from "zod";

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

import { visibleTo } from "@/lib/features/tasks/blindness";
import { nameQuote } from "@/lib/features/tasks/task";
import { capitalised } from "@/lib/text/capitalised";
import { excerpt, type Found, type Search } from "./hits";
import { scan, withRows } from "./scan";

export async function searchQuotes(search: Search): Promise<Found> {
  const { db, projectId, actor, paths } = search;
  const { matches, ...rest } = await scan(search, "quotes", ({ where, ...window }) =>
    db.quote.findMany({
      where: { ...where, droppedAt: null, distillate: { projectId } },
      select: { id: true, text: true },
      ...window,
    }),
  );
  const quotes = await db.quote.findMany({
    where: { id: { in: matches.map(({ id }) => id) } },
    select: {
      id: true,
      origin: true,
      number: true,
      distillate: { select: { id: true, source: { select: { label: true } } } },
      // A link to a task that only a verdict opens would give that verdict away.
      tasks: {
        where: { ...visibleTo(actor), cause: "present", state: { not: "retired" } },
        orderBy: [{ createdAt: "desc" }, { id: "asc" }],
        select: { id: true, batchId: true },
        take: 1,
      },
    },
  });
  const hits = withRows(matches, quotes).map(({ id, text, spans, row }) => {
    const [task] = row.tasks;
    const href = task?.batchId
      ? paths.batchReview(task.batchId, { task: task.id })
      : paths.distillate(row.distillate.id);
    const place = capitalised(nameQuote(row, row.distillate.source.label));
    return { id, place, href, text: excerpt(text, spans) };
  });
  return { hits, ...rest };
}

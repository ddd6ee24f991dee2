import { z } from "zod";
import { eventsInOrder, toLoggedEvent, type StoredEvent } from "@/lib/features/audit/read-events";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { activityFilter, eventsMatching } from "@/lib/features/tasks/activity-filter";
import { eventsHiddenFrom } from "@/lib/features/tasks/blindness";
import { toActivity } from "@/lib/features/tasks/list-activity";
import { writeEvents } from "@/lib/formats/audit/logged-event";
import { csvRows, writeCsv } from "@/lib/formats/spreadsheet";
import { streamOf, type Download } from "@/lib/platform/download";

interface Writer {
  head: string;
  write: (events: StoredEvent[], hidden: Set<number>) => string;
}

const WRITERS = {
  /** For people. */
  csv: {
    head: writeCsv([["number", "time", "who", "role", "type", "what", "note", "hash"]]),
    write(events, hidden) {
      const rows = events.map((event) => {
        const { at, who, role, sentence, note = "", hash } = toActivity(event, hidden);
        return [String(event.sequence), at, who, role, event.type, sentence, note, hash];
      });
      return csvRows(rows);
    },
  },
  /** For checking. The chain holds without the payloads that are withheld. */
  jsonl: {
    head: "",
    write(events, hidden) {
      const shown = events.map((event) => {
        return hidden.has(event.sequence) ? { ...event, payload: null } : event;
      });
      return writeEvents(shown.map(toLoggedEvent));
    },
  },
} satisfies Record<string, Writer>;

export const exportAuditLog = projectUseCase({
  permission: "export",
  input: activityFilter.extend({ as: z.enum(["csv", "jsonl"]).default("csv") }),
  async run(context, { as, ...filter }): Promise<Download> {
    const { db, actor } = context;
    const where = await eventsMatching(context, filter);
    const writer = WRITERS[as];
    async function* chunks(): AsyncGenerator<Uint8Array, void> {
      yield Buffer.from(writer.head);
      for await (const events of eventsInOrder(db, where)) {
        yield Buffer.from(writer.write(events, await eventsHiddenFrom(db, actor, events)));
      }
    }
    return { fileName: `audit-log.${as}`, content: streamOf(chunks()) };
  },
});

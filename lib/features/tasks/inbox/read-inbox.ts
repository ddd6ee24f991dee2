import { z } from "zod";
import type { Member } from "@/lib/features/projects/member";
import { pathsOf } from "@/lib/features/projects/paths";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/generated/client";
import { PAGE_SIZE, pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { hiddenFrom } from "../blindness";
import { describeItem, ITEM_DETAILS, type InboxRow } from "./describe-item";

/** News of a quote is held back, and left uncounted, until a recheck that they could take is done. */
function inboxOf(member: Member): Prisma.InboxItemWhereInput {
  const isShown = [{ taskId: null }, { task: { quote: { isNot: hiddenFrom(member) } } }];
  return { actorId: member.id, OR: isShown };
}

export function countUnread(db: Transaction, member: Member): Promise<number> {
  return db.inboxItem.count({ where: { ...inboxOf(member), readAt: null } });
}

async function namesOfScopes(db: Transaction, ids: string[]): Promise<Map<string | null, string>> {
  const where = { id: { in: ids } };
  const batches = await db.batch.findMany({ where });
  const chapters = await db.chapter.findMany({ where });
  const runs = await db.run.findMany({ where, select: { id: true, title: true } });
  return new Map([
    ...batches.map(({ id, number, name }) => [id, `Batch ${number} · ${name}`] as const),
    ...[...chapters, ...runs].map(({ id, title }) => [id, title] as const),
  ]);
}

export interface Inbox extends Page<InboxRow> {
  unread: number;
}

export const listInbox = projectUseCase({
  permission: "read",
  input: z.object({ page: pageNumber.default(1) }),
  async run({ db, projectId, actor }, { page }): Promise<Inbox> {
    const where = inboxOf(actor);
    const items = await db.inboxItem.findMany({
      where,
      include: ITEM_DETAILS,
      orderBy: { sequence: "desc" },
      ...pageWindow(page),
    });
    const scopeIds = items.flatMap(({ event }) => event.scopeId ?? []);
    const places = await namesOfScopes(db, scopeIds);
    const rows = items.map((item) =>
      describeItem(item, pathsOf(projectId), places.get(item.event.scopeId) ?? null),
    );
    const total = await db.inboxItem.count({ where });
    return { ...toPage(rows, page, total), unread: await countUnread(db, actor) };
  },
});

/** By id, so that what arrived after the page was drawn stays unread. It changes no project's record. */
export const markInboxRead = projectUseCase({
  permission: "read",
  input: z.object({ itemIds: z.array(id).max(PAGE_SIZE) }),
  async run({ db, actor }, { itemIds }): Promise<void> {
    await db.inboxItem.updateMany({
      where: { id: { in: itemIds }, actorId: actor.id, readAt: null },
      data: { readAt: new Date() },
    });
  },
});

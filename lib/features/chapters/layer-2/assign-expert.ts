import { z } from "zod";
import { activeMembers, type Member } from "@/lib/features/projects/member";
import { may } from "@/lib/features/projects/permissions";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { notify, withdrawNews } from "@/lib/features/tasks/inbox/notify";
import type { Transaction } from "@/lib/platform/database/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { findChapter } from "../chapter";
import { syncStage } from "../signing/stage";

export async function activeExperts(db: Transaction, projectId: string): Promise<Member[]> {
  return (await activeMembers(db, projectId)).filter((member) => may(member, "judge"));
}

/** An assignment to someone who has left, or is no longer an expert, counts for nothing. */
export async function requireOwnChapter(
  { tx, projectId, actor }: MemberWrite,
  chapterId: string,
): Promise<void> {
  const { expertId } = await findChapter(tx, projectId, chapterId);
  const expert = (await activeExperts(tx, projectId)).find((member) => member.id === expertId);
  if (expert && expert.id !== actor.id) {
    throw new Refusal("conflict", `This chapter is with ${expert.name}.`);
  }
}

async function assign(write: MemberWrite, chapterId: string, expert: Member | null): Promise<void> {
  const { title, expertId } = await findChapter(write.tx, write.projectId, chapterId);
  const data = { expertId: expert?.id ?? null };
  if (data.expertId === expertId) return;
  await write.tx.chapter.update({ where: { id: chapterId }, data });
  const payload = { chapter: title, expert: expert?.name ?? null };
  const sequence = await write.record({
    type: "chapter.expert-assigned",
    payload,
    scopeId: chapterId,
  });
  await withdrawNews(write, "chapter", chapterId);
  await notify(write, { kind: "chapter", sequence }, (person) => person.id === data.expertId);
  await syncStage(write, chapterId);
}

/** Gives a chapter's verdicts and its sign-off to one expert or, with null, to any. */
export const assignExpert = projectUseCase({
  permission: "assign",
  input: z.object({ chapterId: id, expertId: id.nullable() }),
  run: (context, { chapterId, expertId }) =>
    context.write(async (write) => {
      const experts = await activeExperts(write.tx, write.projectId);
      const expert = experts.find((member) => member.id === expertId);
      await assign(write, chapterId, expertId === null ? null : found(expert, "expert"));
    }),
});

/** An expert takes a chapter that nobody has, or lets go of their own. */
export const takeChapter = projectUseCase({
  permission: "judge",
  input: z.object({ chapterId: id, isMine: z.boolean() }),
  run: (context, { chapterId, isMine }) =>
    context.write(async (write) => {
      await requireOwnChapter(write, chapterId);
      await assign(write, chapterId, isMine ? write.actor : null);
    }),
});

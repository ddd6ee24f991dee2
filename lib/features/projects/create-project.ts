import { z } from "zod";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { appendEvent } from "@/lib/features/audit/append-event";
import { accountOf } from "@/lib/features/people/account";
import type { Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { validated } from "@/lib/platform/refusal";
import { asOneLine } from "@/lib/text/one-line";

export const projectName = z
  .string()
  .overwrite(asOneLine)
  .min(1, "Give the project a name.")
  .max(100, "Use a project name of at most 100 characters.");

const newProject = z.object({ name: projectName });

/** Needs no lock: nobody else can see the project until this transaction commits. */
export async function createProject(
  caller: Caller,
  input: z.input<typeof newProject>,
): Promise<{ projectId: string }> {
  const { name } = validated(newProject, input);
  const role = "coordinator";
  return database().$transaction(async (tx) => {
    const account = await accountOf(tx, caller);
    const { id: projectId } = await tx.project.create({
      data: { name, rules: JSON.stringify(DEFAULT_RULES) },
    });
    const actor = await tx.actor.create({
      data: { projectId, accountId: account.id, name: account.name, roles: JSON.stringify([role]) },
    });
    await appendEvent(
      tx,
      { projectId, actorId: actor.id, role },
      { type: "project.created", payload: { name, rules: DEFAULT_RULES } },
    );
    return { projectId };
  });
}

import { z } from "zod";
import type { Caller } from "@/lib/features/people/caller";
import { database, type Database } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import { validated } from "@/lib/platform/refusal";
import { findMember, requirePermission, type Member } from "./member";
import { isAllowedWhileArchived, type Permission } from "./permissions";
import { archivedRefusal, writeAsMember, type MemberWrite } from "./write";

export interface ProjectContext {
  /** For reading outside `write`. Inside it use `tx`: this client would wait for the lock. */
  db: Database;
  projectId: string;
  actor: Member;
  write: <Result>(work: (write: MemberWrite) => Promise<Result>) => Promise<Result>;
}

/** Zod types an empty object as one that may hold nothing, not even the project's id. */
type InProject<Input> = { projectId: string } & (Input extends Record<string, never>
  ? unknown
  : Input);

export type ProjectUseCase<Input, Output> = (
  caller: Caller,
  input: InProject<Input>,
) => Promise<Output>;

/** The id of any record. Whether it belongs to the project is for the use case to check. */
export const id = z.string().min(1).max(64);

const inProject = z.object({ projectId: id });

export function contextFor(actor: Member, permission: Permission): ProjectContext {
  requirePermission(actor, permission);
  return {
    db: database(),
    projectId: actor.projectId,
    actor,
    write: (work) => writeAsMember(actor, permission, work),
  };
}

/** A write would refuse too, but only after a file had been received or a check had run. */
async function refuseIfArchived(
  { db, projectId }: ProjectContext,
  permission: Permission,
): Promise<void> {
  if (isAllowedWhileArchived(permission)) return;
  const project = await selectRow(db, "Project", { id: projectId }, ["archivedAt"]);
  if (project?.archivedAt) throw archivedRefusal();
}

/** Checks membership, then permission, then the input, and only then runs. */
export function projectUseCase<Schema extends z.ZodType<object, object>, Output>(definition: {
  permission: Permission;
  input: Schema;
  run: (context: ProjectContext, input: z.output<Schema>) => Promise<Output>;
}): ProjectUseCase<z.input<Schema>, Output> {
  return async (caller, input) => {
    const { projectId } = validated(inProject, input);
    const actor = await findMember(database(), projectId, caller);
    const context = contextFor(actor, definition.permission);
    await refuseIfArchived(context, definition.permission);
    return definition.run(context, validated(definition.input, input));
  };
}

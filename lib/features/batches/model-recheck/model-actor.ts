import { toMember, type Member } from "@/lib/features/projects/member";
import type { Write } from "@/lib/features/projects/write";

/** Wherever a person's name would stand, this says that it is none. */
export function nameOfModelActor(model: string): string {
  return `${model} (a model)`;
}

/** Each model has an actor of its own in a project, made when it is first needed. */
export async function ensureModelActor({ tx, projectId }: Write, model: string): Promise<Member> {
  const identity = { projectId, kind: "model", name: nameOfModelActor(model) } as const;
  const actor =
    (await tx.actor.findFirst({ where: identity })) ??
    (await tx.actor.create({ data: { ...identity, roles: JSON.stringify(["agent"]) } }));
  return toMember(actor);
}

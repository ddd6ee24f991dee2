// A recheck is the one task that a project may delegate to something other than a person.
import type { Rules } from "@/lib/checks/rules";
import type { ActorKind } from "@/lib/platform/generated/enums";
import { Refusal } from "@/lib/platform/refusal";
import type { Member } from "./member";
import { may } from "./permissions";

/** Whether a recheck by this kind of actor counts under these rules. */
export function recheckCounts(kind: ActorKind, rules: Rules): boolean {
  const counts: Record<ActorKind, boolean> = {
    person: true,
    token: rules.agentRechecks,
    model: rules.modelRechecks,
  };
  return counts[kind];
}

/** Whether one can be left for them. The model takes none by itself: someone starts a run. */
export function takesRechecks(member: Member, rules: Rules): boolean {
  if (member.kind === "model") return false;
  return may(member, "recheck") && recheckCounts(member.kind, rules);
}

export function requireDelegated({ kind }: Pick<Member, "kind">, rules: Rules): void {
  if (recheckCounts(kind, rules)) return;
  const delegate = kind === "model" ? "the model" : "agents";
  throw new Refusal(
    "forbidden",
    `This project has not delegated rechecks to ${delegate}. A coordinator can do that in its rules.`,
  );
}

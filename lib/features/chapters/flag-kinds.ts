// The browser imports this too.
import type { TaskKind } from "@/lib/platform/generated/enums";

/** The tasks that put a claim before the lead in Layer 1. */
export const FLAG_KINDS = ["gap", "support", "flag"] as const;

export function isFlagKind(kind: TaskKind): boolean {
  return FLAG_KINDS.some((flagKind) => flagKind === kind);
}

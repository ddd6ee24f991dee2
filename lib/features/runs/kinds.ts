import type { Permission } from "@/lib/features/projects/permissions";

interface KindOfRun {
  name: string;
  /** What its starter must still be allowed when its result is stored. */
  permission: Permission;
  /** Its trail holds verdicts on the quotes that its input lists as `quoteIds`. */
  judgesQuotes?: true;
}

/** Each has a handler in `lib/server/runs.ts`. */
export const RUN_KINDS = {
  relations: { name: "Relationships", permission: "startRun" },
  evidence: { name: "Evidence set", permission: "startRun" },
  attribution: { name: "Attribution", permission: "startRun" },
  fetch: { name: "Sources by address", permission: "upload" },
  draft: { name: "Draft", permission: "upload" },
  scan: { name: "Scan for claims", permission: "startRun" },
  suggestions: { name: "Suggestions", permission: "labelFlag" },
  recheck: { name: "Recheck", permission: "assign", judgesQuotes: true },
} satisfies Record<string, KindOfRun>;

export type RunKind = keyof typeof RUN_KINDS;

export function kindOf(run: { kind: string }): KindOfRun {
  return RUN_KINDS[run.kind as RunKind];
}

export function nameRun(run: { kind: string; number: number }): string {
  return `Run ${run.number} (${kindOf(run).name.toLowerCase()})`;
}

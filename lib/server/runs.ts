import type { RunHandler } from "@/lib/features/runs/active-run";
import type { RunKind } from "@/lib/features/runs/kinds";

export const runHandlers: Record<RunKind, RunHandler> = {
};

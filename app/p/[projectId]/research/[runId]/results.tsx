import type { ReactNode } from "react";
import type { RunPageProps } from "@/components/runs/run-page";
import type { RunKind } from "@/lib/features/runs/kinds";

type Query = Record<"projectId" | "runId", string> & Record<string, string | undefined>;

type ShowResults = (page: RunPageProps, query: Query) => Promise<ReactNode>;

/** The page of a finished run. A kind that is not here shows its summary and its link. */
export const RESULTS: Partial<Record<RunKind, ShowResults>> = {};

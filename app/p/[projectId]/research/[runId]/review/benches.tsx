import type { ReactNode } from "react";
import { AttributionWorkbench } from "@/components/research/attribution/attribution-workbench";
import { EvidenceWorkbench } from "@/components/research/evidence/evidence-workbench";
import { RelationsWorkbench } from "@/components/research/relations/relations-workbench";
import {
  getAttributionCard,
  getEvidenceCard,
  getRelationCard,
} from "@/lib/features/research/use-cases";
import type { RunKind } from "@/lib/features/runs/kinds";
import type { Queue } from "@/lib/features/tasks/queue";
import { load } from "@/lib/server/load";

type ShowBench = (
  start: { runId: string; queue: Queue },
  firstTask: { projectId: string; taskId: string },
) => Promise<ReactNode>;

/** For each kind of run that has findings. */
export const BENCHES: Partial<Record<RunKind, ShowBench>> = {
  async relations(start, task) {
    return <RelationsWorkbench {...start} card={await load(getRelationCard, task)} />;
  },
  async evidence(start, task) {
    return <EvidenceWorkbench {...start} card={await load(getEvidenceCard, task)} />;
  },
  async attribution(start, task) {
    return <AttributionWorkbench {...start} card={await load(getAttributionCard, task)} />;
  },
};

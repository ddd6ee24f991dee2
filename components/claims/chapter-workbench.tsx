"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { prefetchPassage } from "@/components/source/source-pane";
import { call } from "@/components/ui/call";
import type { BenchStart, Desk } from "@/components/workbench/desk";
import { useBench } from "@/components/workbench/use-bench";
import { Workbench } from "@/components/workbench/workbench";
import type { ChapterCard } from "@/lib/features/chapters/views/get-chapter-card";
import { useClaimTask } from "./use-claim-task";
import { useManualPass } from "./use-manual-pass";

interface ChapterDeskProps {
  chapterId: string;
  desk: "lead" | "expert";
}

const WHAT_NEXT = {
  lead: "The chapter’s page shows whatever is left to do.",
  expert: "From the chapter’s page you can read it through, and sign it off.",
};

function useChapterDesk({ chapterId, desk }: ChapterDeskProps): Desk<ChapterCard> {
  const { projectId, paths } = useProject();
  return {
    loadQueue: () => call("getChapterQueue", { projectId, chapterId, desk }),
    loadCard: (taskId) => call("getChapterCard", { projectId, taskId }),
    prepare: (card) => {
      const closest = card.subject === "claim" ? card.passages[0] : undefined;
      if (closest) prefetchPassage(projectId, closest.source.readingId, closest.span[0]);
    },
    undo: (input) => call("undoClaimDecision", input),
    settle: (input) => call("settleClaimDispute", input),
    exit: { href: paths.chapter(chapterId), label: "Go to the chapter", whatNext: WHAT_NEXT[desk] },
  };
}

export function ChapterWorkbench(props: BenchStart<ChapterCard> & ChapterDeskProps): ReactNode {
  const bench = useBench(useChapterDesk(props), props);
  const { card } = bench;
  const aboutClaim = useClaimTask(bench, card?.subject === "claim" ? card : null);
  const aboutCategory = useManualPass(bench, card?.subject === "category" ? card : null);
  const inView = aboutClaim ?? aboutCategory;
  return (
    <Workbench bench={bench} parts={inView?.parts ?? null}>
      {inView?.dialogs}
    </Workbench>
  );
}

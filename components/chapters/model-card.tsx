"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ScanDialog, SuggestionsDialog } from "@/components/drafting/chapter-dialogs";
import { RunBadge } from "@/components/runs/run-badge";
import { useProject } from "@/components/shell/project-context";
import { SideCard } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { Link } from "@/components/ui/link";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import { kindOf } from "@/lib/features/runs/kinds";
import type { RunRow } from "@/lib/features/runs/run";
import { plural } from "@/lib/text/plural";

const RUNS_SHOWN = 3;

export function ModelCard({ chapter, runs }: { chapter: ChapterView; runs: RunRow[] }): ReactNode {
  const { paths, may } = useProject();
  const router = useRouter();
  const mayScan = may("startRun") && chapter.text !== null;
  const maySuggest = may("labelFlag") && chapter.open > 0;
  if (!mayScan && !maySuggest && runs.length === 0) return null;
  const about = {
    chapterId: chapter.id,
    onStarted: (runId: string) => router.push(paths.run(runId)),
  };

  return (
    <SideCard title="With a model">
      <div className="flex flex-wrap gap-2">
        {mayScan && (
          <DialogButton size="small" dialog={(close) => <ScanDialog {...about} onClose={close} />}>
            Scan for claims
          </DialogButton>
        )}
        {maySuggest && (
          <DialogButton
            size="small"
            dialog={(close) => <SuggestionsDialog {...about} onClose={close} />}
          >
            Suggest for {plural(chapter.open, "open flag")}
          </DialogButton>
        )}
      </div>
      <ul className="text-[0.8125rem]">
        {runs.slice(0, RUNS_SHOWN).map((run) => (
          <li key={run.id} className="border-line mt-2.5 border-t pt-2">
            <Link href={paths.run(run.id)} className="link me-2">
              {kindOf(run).name}, run {run.number}
            </Link>
            {run.outcome ? (
              <p className="text-muted text-xs">{run.outcome.summary}</p>
            ) : (
              <RunBadge state={run.state} />
            )}
          </li>
        ))}
      </ul>
    </SideCard>
  );
}

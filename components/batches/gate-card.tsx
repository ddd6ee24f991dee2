"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { RequirementRow } from "@/components/ui/requirement-row";
import type { Tone } from "@/components/ui/status";
import type { BatchRequirement } from "@/lib/checks/gates/batch-gate";
import type { BatchView } from "@/lib/features/batches/get-batch";
import { withQuery } from "@/lib/features/projects/paths";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { plural } from "@/lib/text/plural";
import { BatchVerdict } from "./batch-verdict";
import { describeModelRechecking } from "./model-recheck";
import { describeRecheckers, RecheckActions } from "./recheck-actions";

interface Work {
  /** How the requirement looks while there is work left for it. */
  tone: Tone;
  /** For each kind of task that serves it, the verb and noun of its button. */
  tasks: [kind: TaskKind, verb: string, noun: string][];
}

const WORK: Record<BatchRequirement["key"], Work> = {
  distillates: { tone: "bad", tasks: [["structure", "Complete", "distillate"]] },
  length: { tone: "bad", tasks: [] },
  quotes: {
    tone: "bad",
    tasks: [
      ["repair", "Repair", "quote"],
      ["removal", "Decide", "removal"],
    ],
  },
  locators: { tone: "warn", tasks: [["locator", "Fix", "locator"]] },
  warnings: { tone: "warn", tasks: [["warning", "Read", "warning"]] },
  screening: { tone: "warn", tasks: [] },
  spotCheck: { tone: "open", tasks: [["spotCheck", "Check", "quote"]] },
  recheck: { tone: "open", tasks: [["recheck", "Recheck", "quote"]] },
};

/** Flags are decided on their source's page, so each source that needs a look has its own link. */
function ScreeningLinks({ batch }: { batch: BatchView }): ReactNode {
  const { paths, may } = useProject();
  return batch.flagged.map(({ id, label, flags: { undecided } }) => {
    const isWork = undecided > 0 && may("screen");
    return (
      <ButtonLink
        key={id}
        size="small"
        href={undecided > 0 ? paths.screening(id) : paths.source(id)}
      >
        {isWork ? `Decide ${plural(undecided, "flag")} on ${label}` : `See ${label}`}
      </ButtonLink>
    );
  });
}

function Row({
  batch,
  requirement,
}: {
  batch: BatchView;
  requirement: BatchRequirement;
}): ReactNode {
  const { paths, may } = useProject();
  const { key, detail, left } = requirement;
  const whoRechecks =
    key === "recheck" ? [describeModelRechecking(batch), describeRecheckers(batch.recheckers)] : [];
  const review = (kinds: TaskKind): string => paths.batchReview(batch.id, { kinds });

  return (
    <RequirementRow
      requirement={{ ...requirement, detail: [detail, ...whoRechecks].filter(Boolean).join("; ") }}
      toneOfWork={WORK[key].tone}
    >
      {WORK[key].tasks.map(([kind, verb, noun]) => {
        const count = batch.myTasks[kind] ?? 0;
        if (count === 0) return null;
        return (
          <ButtonLink key={kind} size="small" href={review(kind)}>
            {verb} {plural(count, noun)}
          </ButtonLink>
        );
      })}
      {key === "length" && left > 0 && batch.myTasks.repair && (
        <ButtonLink size="small" href={review("repair")}>
          Go to the repairs
        </ButtonLink>
      )}
      {key === "distillates" && batch.lacksFiles && may("upload") && (
        <ButtonLink size="small" href={withQuery(paths.upload, { batch: batch.id })}>
          Upload what is missing
        </ButtonLink>
      )}
      {key === "screening" && <ScreeningLinks batch={batch} />}
      {key === "recheck" && <RecheckActions batch={batch} />}
    </RequirementRow>
  );
}

export function GateCard({ batch }: { batch: BatchView }): ReactNode {
  const { requirements, approval } = batch;
  const count = (status: BatchRequirement["status"]): number =>
    requirements.filter((requirement) => requirement.status === status).length;
  const waived = count("waived") > 0 ? `, ${count("waived")} waived` : "";
  return (
    <Card
      title={approval ? "What the approval rests on" : "Before this batch can be approved"}
      aside={`${count("met")} of ${requirements.length} met${waived}`}
    >
      <ul>
        {requirements.map((requirement) => (
          <Row key={requirement.key} batch={batch} requirement={requirement} />
        ))}
      </ul>
      <div className="bg-canvas flex flex-wrap items-center justify-between gap-3 px-4.5 py-2.5">
        <p className="text-muted py-1.5 text-xs">
          Approval covers exactly these files. If one changes, the approval lapses.
        </p>
        {!approval && <BatchVerdict batch={batch} />}
      </div>
    </Card>
  );
}

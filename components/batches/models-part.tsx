import type { ReactNode } from "react";
import { Notice } from "@/components/ui/status";
import type { ApprovalRecord } from "@/lib/features/batches/approval-record";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import { capitalised } from "@/lib/text/capitalised";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";

/** What models did in an approved batch, for whoever relies on the approval. */
export function ModelsPart({ sources, modelRechecks }: ApprovalRecord): ReactNode {
  const drafters = new Set(sources.flatMap(({ draftedByModel }) => draftedByModel ?? []));
  const recheckers = new Set(modelRechecks.map(({ model }) => model));
  return (
    <>
      {[...drafters].map((model) => {
        const drafted = sources.filter(({ draftedByModel }) => draftedByModel === model);
        return (
          <Notice key={model} tone="unknown">
            A model, <bdi>{model}</bdi>, drafted the{" "}
            {drafted.length === 1 ? "distillate" : "distillates"} of{" "}
            {namesInWords(drafted.map(({ label }) => label))}.
          </Notice>
        );
      })}
      {[...recheckers].map((model) => {
        const own = modelRechecks.filter((recheck) => recheck.model === model);
        const title = `A model, ${model}, did ${plural(own.length, "recheck")} in place of a person`;
        return (
          <Notice key={model} tone="warn" title={title}>
            <details>
              <summary className="w-fit py-1">Its answers and reasons</summary>
              <ul className="space-y-1">
                {own.map(({ subject, verdict, reason }, index) => (
                  <li key={index}>
                    {capitalised(subject)}: {VERDICTS[verdict].outcome}. <bdi>{reason}</bdi>
                  </li>
                ))}
              </ul>
            </details>
          </Notice>
        );
      })}
    </>
  );
}

import type { ReactNode } from "react";
import { RunPage, type RunPageProps } from "@/components/runs/run-page";
import { RunStatus } from "@/components/runs/run-status";
import type { SuggestionsResult } from "@/lib/features/chapters/suggestions/run-suggestions";
import { Remarks } from "./remarks";

export function SuggestionsPage({
  result: { passedOver, dropped },
  ...page
}: RunPageProps & { result: SuggestionsResult }): ReactNode {
  return (
    <RunPage {...page}>
      <RunStatus run={page.run} />
      <p className="text-muted">
        Each suggestion stands under its flag’s evidence. A person still gives every answer.
      </p>
      <Remarks title="Passed over" about="These gave no new suggestion." remarks={passedOver} />
      <Remarks
        title="Dropped quotes"
        about="The model gave these words as quotes, and they were not found."
        remarks={dropped}
      />
    </RunPage>
  );
}

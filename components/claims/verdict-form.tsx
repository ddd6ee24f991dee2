"use client";

import { useRef, type ReactNode } from "react";
import { useDraft, type Draft } from "@/components/ui/use-draft";
import { useKeys } from "@/components/workbench/use-keys";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import { VERDICT_STATUSES, type VerdictStatus } from "@/lib/formats/review/statuses";
import { AnswerFields, ChoiceGrid, LineField, useChoiceKeys } from "./choice-fields";

export interface VerdictDraft {
  status: Draft;
  reason: Draft;
  suggestion: Draft;
  needsSuggestion: boolean;
  /** The server words the refusal when something is missing. */
  input: { status: VerdictStatus; note: string; suggestion: string };
  clear: () => void;
}

export function useVerdictDraft(claimId: string): VerdictDraft {
  const status = useDraft(`status:${claimId}`);
  const reason = useDraft(`verdict:${claimId}`);
  const suggestion = useDraft(`suggestion:${claimId}`);
  const chosen = VERDICT_STATUSES.find((each) => each === status.text);
  return {
    status,
    reason,
    suggestion,
    needsSuggestion: chosen !== undefined && STATUSES[chosen].needsSuggestion,
    input: { status: status.text as VerdictStatus, note: reason.text, suggestion: suggestion.text },
    clear() {
      for (const draft of [status, reason, suggestion]) draft.clear();
    },
  };
}

export function suggestionLabel({ needsSuggestion }: VerdictDraft): string {
  return needsSuggestion ? "Suggestion for the lead" : "Suggestion for the lead, if you have one";
}

interface VerdictFormProps {
  draft: VerdictDraft;
  /** Enter in the last line that the status needs. */
  onGive: () => void;
}

export function VerdictForm({ draft, onGive }: VerdictFormProps): ReactNode {
  const reasonField = useRef<HTMLInputElement>(null);
  const suggestionField = useRef<HTMLInputElement>(null);
  const toReason = (): void => reasonField.current?.focus();
  const toSuggestion = (): void => suggestionField.current?.focus();
  useChoiceKeys(VERDICT_STATUSES, draft.status, toReason);
  useKeys({ W: toReason, G: toSuggestion });
  return (
    <AnswerFields>
      <ChoiceGrid hasKeys legend="Your verdict" choices={STATUSES} draft={draft.status} />
      <LineField
        ref={reasonField}
        label="Reason"
        shortcut="W"
        draft={draft.reason}
        onEnter={draft.needsSuggestion ? toSuggestion : onGive}
      />
      <LineField
        ref={suggestionField}
        label={suggestionLabel(draft)}
        shortcut="G"
        draft={draft.suggestion}
        onEnter={onGive}
      />
    </AnswerFields>
  );
}

"use client";

import { useRef, type ReactNode, type RefObject } from "react";
import { Key } from "@/components/ui/button";
import { Badge } from "@/components/ui/status";
import { useDraft, type Draft } from "@/components/ui/use-draft";
import { useKeys } from "@/components/workbench/use-keys";
import {
  CHECK_NAMES,
  CHECKS,
  TAXONOMY,
  TAXONOMY_TYPES,
  type CheckName,
  type Checks,
  type TaxonomyType,
} from "@/lib/features/chapters/taxonomy";
import type { ClaimCard } from "@/lib/features/chapters/views/get-chapter-card";
import { AnswerFields, ChoiceGrid, LineField, useChoiceKeys } from "./choice-fields";

export interface LabelDraft {
  type: Draft;
  reason: Draft;
  checks: Checks;
  chosenType: TaxonomyType | undefined;
  /** Not judged, then no, then yes: a flagged claim is likelier to fail. */
  turnCheck: (check: CheckName) => void;
  reasonField: RefObject<HTMLInputElement | null>;
  /** On a short screen the form lies below the evidence, out of sight. */
  reveal: () => void;
  clear: () => void;
}

const FIRST_CHECK_KEY = TAXONOMY_TYPES.length + 1;

/** Nothing is ever chosen for the reader: it starts empty, or as a person last saved it. */
export function useLabelDraft(card: ClaimCard | null): LabelDraft {
  const taskId = card?.task.id ?? "";
  const reasonField = useRef<HTMLInputElement>(null);
  const givenReason = card?.task.kind === "suggestion" ? card.verdict?.reason : card?.label?.reason;
  const type = useDraft(`type:${taskId}`, card?.label?.type);
  const reason = useDraft(`reason:${taskId}`, givenReason);
  const checksDraft = useDraft(`checks:${taskId}`, JSON.stringify(card?.label?.checks ?? {}));
  const checks = JSON.parse(checksDraft.text) as Checks;
  return {
    type,
    reason,
    checks,
    reasonField,
    chosenType: TAXONOMY_TYPES.find((name) => name === type.text),
    reveal: () => reasonField.current?.scrollIntoView({ block: "nearest" }),
    turnCheck(check) {
      const next = checks[check] === true ? undefined : checks[check] === false;
      checksDraft.setText(JSON.stringify({ ...checks, [check]: next }));
    },
    clear() {
      for (const draft of [type, reason, checksDraft]) draft.clear();
    },
  };
}

function CheckBadge({ passes }: { passes: boolean | undefined }): ReactNode {
  if (passes === undefined)
    return (
      <Badge tone="open">
        <span className="short:lg:sr-only">Not judged</span>
      </Badge>
    );
  // Where the question is hidden, a bare "No" beside "Harmfulness" would read as "harmless".
  return (
    <Badge tone={passes ? "good" : "bad"}>
      <span className="short:lg:hidden">{passes ? "Yes" : "No"}</span>
      <span className="short:lg:inline hidden">{passes ? "Pass" : "Fail"}</span>
    </Badge>
  );
}

export function LabelForm({ draft }: { draft: LabelDraft }): ReactNode {
  const { type, reason, checks, turnCheck, reasonField } = draft;
  const toReason = (): void => reasonField.current?.focus();
  const checkKeys = CHECK_NAMES.map((check, index) => {
    return [String(FIRST_CHECK_KEY + index), () => turnCheck(check)] as const;
  });
  useChoiceKeys(TAXONOMY_TYPES, type, toReason);
  useKeys({ ...Object.fromEntries(checkKeys), W: toReason });

  return (
    <>
      <ul
        aria-label="The four checks"
        aria-live="polite"
        className="divide-line border-line short:lg:grid short:lg:divide-y-0 mb-0.5 grid-cols-2 gap-x-4 divide-y border-y"
      >
        {CHECK_NAMES.map((check, index) => (
          <li key={check}>
            <button
              type="button"
              aria-keyshortcuts={String(FIRST_CHECK_KEY + index)}
              className="hover:bg-canvas short:min-h-7 short:gap-1 flex min-h-8 w-full items-center gap-2 text-start text-[0.8125rem]"
              title={CHECKS[check].question}
              onClick={() => turnCheck(check)}
            >
              <span className="short:lg:flex-1 w-29 shrink-0 font-medium">
                {CHECKS[check].name}
              </span>
              <span className="text-muted short:lg:sr-only min-w-0 flex-1">
                {CHECKS[check].question}
              </span>
              <CheckBadge passes={checks[check]} />
              <span className="text-muted">
                <Key>{FIRST_CHECK_KEY + index}</Key>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <AnswerFields>
        <ChoiceGrid hasKeys legend="What kind of fault is it?" choices={TAXONOMY} draft={type} />
        <LineField ref={reasonField} label="Reason, in one line" shortcut="W" draft={reason} />
      </AnswerFields>
    </>
  );
}

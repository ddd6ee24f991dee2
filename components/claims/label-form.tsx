"use client";

import clsx from "clsx";
import { useRef, type ReactNode, type RefObject } from "react";
import { Key } from "@/components/ui/button";
import { CONTROL_CLASS } from "@/components/ui/field";
import { useDraft, type Draft } from "@/components/ui/use-draft";
import { useKeys } from "@/components/workbench/use-keys";
import type { ClaimCard } from "@/lib/features/chapters/get-claim-card";
import { TAXONOMY, TAXONOMY_TYPES } from "@/lib/features/chapters/taxonomy";

export interface LabelDraft {
  type: Draft;
  reason: Draft;
  reasonField: RefObject<HTMLInputElement | null>;
  /** On a short screen the form lies below the evidence, out of sight. */
  reveal: () => void;
}

/** No type is ever chosen for the reader: it starts empty, or as a person last saved it. */
export function useLabelDraft(card: ClaimCard | null): LabelDraft {
  const taskId = card?.task.id ?? "";
  const reasonField = useRef<HTMLInputElement>(null);
  return {
    reasonField,
    reveal: () => reasonField.current?.scrollIntoView({ block: "nearest" }),
    type: useDraft(`type:${taskId}`, card?.label?.type),
    reason: useDraft(`reason:${taskId}`, card?.label?.reason),
  };
}

export function LabelForm({
  draft: { type, reason, reasonField },
}: {
  draft: LabelDraft;
}): ReactNode {
  const keys = TAXONOMY_TYPES.map((name, index) => {
    const choose = (): void => {
      type.setText(name);
      reasonField.current?.focus();
    };
    return [String(index + 1), choose] as const;
  });
  useKeys({ ...Object.fromEntries(keys), R: () => reasonField.current?.focus() });

  return (
    <>
      <fieldset className="grid grid-cols-2 gap-2">
        <legend className="eyebrow mb-1.5">What kind of fault is it?</legend>
        {TAXONOMY_TYPES.map((name, index) => (
          <label
            key={name}
            className="border-line-strong has-checked:border-accent has-checked:bg-accent-soft has-focus-visible:outline-accent relative cursor-pointer rounded-lg border px-3 py-2 has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name="type"
              aria-keyshortcuts={String(index + 1)}
              className="absolute inset-0 size-full! cursor-pointer opacity-0"
              checked={type.text === name}
              onChange={() => type.setText(name)}
            />
            <span className="flex items-center justify-between font-medium">
              {TAXONOMY[name].name} <Key>{index + 1}</Key>
            </span>
            <span className="text-muted text-xs">{TAXONOMY[name].meaning}</span>
          </label>
        ))}
      </fieldset>
      <label className="block">
        <span className="eyebrow mb-1.5 flex items-center justify-between">
          Reason, in one line <Key>R</Key>
        </span>
        <input
          ref={reasonField}
          dir="auto"
          className={clsx(CONTROL_CLASS, "w-full")}
          placeholder="Enter finishes the line"
          value={reason.text}
          onChange={(event) => reason.setText(event.target.value)}
          onKeyDown={(event) => {
            const isFinished = event.key === "Enter" || event.key === "Escape";
            if (!isFinished || event.nativeEvent.isComposing) return;
            event.currentTarget.closest<HTMLElement>("[tabindex]")?.focus();
          }}
        />
      </label>
    </>
  );
}

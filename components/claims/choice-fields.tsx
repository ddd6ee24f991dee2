"use client";

import clsx from "clsx";
import { useId, type ReactNode, type Ref } from "react";
import { Key } from "@/components/ui/button";
import { CONTROL_CLASS } from "@/components/ui/field";
import type { Draft } from "@/components/ui/use-draft";
import { returnToKeys, useKeys } from "@/components/workbench/use-keys";

interface ChoiceGridProps {
  legend: string;
  choices: Record<string, { name: string; meaning: string }>;
  draft: Draft;
  /** Shows the keys 1 to 4, which work only in a workbench. */
  hasKeys?: boolean;
}

export function ChoiceGrid({ legend, choices, draft, hasKeys }: ChoiceGridProps): ReactNode {
  const group = useId();
  return (
    <fieldset className="grid grid-cols-2 gap-1.5">
      <legend className={hasKeys ? "sr-only" : "mb-1.5 font-medium"}>{legend}</legend>
      {Object.entries(choices).map(([value, { name, meaning }], index) => (
        <label
          key={value}
          title={meaning}
          className="border-line-strong has-checked:border-accent has-checked:bg-accent-soft has-focus-visible:outline-accent relative cursor-pointer rounded-lg border px-3 py-1.5 has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={group}
            aria-keyshortcuts={hasKeys ? String(index + 1) : undefined}
            className="absolute inset-0 size-full! cursor-pointer opacity-0"
            checked={draft.text === value}
            onChange={() => draft.setText(value)}
          />
          <span className="flex items-center justify-between font-medium">
            {name} {hasKeys && <Key>{index + 1}</Key>}
          </span>
          <span className={clsx("text-muted text-xs", hasKeys && "short:sr-only")}>{meaning}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Keeps the fields that an answer needs in sight, however long the evidence above them is. */
export function AnswerFields({ children }: { children: ReactNode }): ReactNode {
  return <div className="bg-surface -bottom-4.5 space-y-1.5 py-2 lg:sticky">{children}</div>;
}

interface LineFieldProps {
  label: string;
  /** The key that moves to it. */
  shortcut: string;
  draft: Draft;
  ref: Ref<HTMLInputElement>;
  /** Where Enter leads, if not back to the workbench's keys. */
  onEnter?: () => void;
}

/** A line typed in a workbench, whose keys work again once it is finished. */
export function LineField({ label, shortcut, draft, ref, onEnter }: LineFieldProps): ReactNode {
  return (
    <label className="relative block">
      <span className="sr-only">{label}</span>
      <input
        ref={ref}
        dir="auto"
        aria-keyshortcuts={shortcut}
        className={clsx(CONTROL_CLASS, "w-full pe-10")}
        placeholder={label}
        value={draft.text}
        onChange={(event) => draft.setText(event.target.value)}
        onKeyDown={(event) => {
          const isFinished = event.key === "Enter" || event.key === "Escape";
          if (!isFinished || event.nativeEvent.isComposing) return;
          // Or the same press would go on to decide the task.
          event.preventDefault();
          if (event.key === "Enter" && onEnter) onEnter();
          else returnToKeys(event.currentTarget);
        }}
      />
      <span className="text-muted absolute end-2.5 top-2">
        <Key>{shortcut}</Key>
      </span>
    </label>
  );
}

/** The keys 1 to 4 choose, and then lead on to the reason. */
export function useChoiceKeys(values: readonly string[], draft: Draft, next: () => void): void {
  const keys = values.map((value, index) => {
    const choose = (): void => {
      draft.setText(value);
      next();
    };
    return [String(index + 1), choose] as const;
  });
  useKeys(Object.fromEntries(keys));
}

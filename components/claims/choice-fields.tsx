"use client";

import clsx from "clsx";
import { useId, type ReactNode, type Ref } from "react";
import { Key } from "@/components/ui/button";
import { CONTROL_CLASS } from "@/components/ui/field";
import type { Draft } from "@/components/ui/use-draft";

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
          <span className="text-muted text-xs">{meaning}</span>
        </label>
      ))}
    </fieldset>
  );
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
          else event.currentTarget.closest<HTMLElement>("[tabindex]")?.focus();
        }}
      />
      <span className="text-muted absolute end-2.5 top-2">
        <Key>{shortcut}</Key>
      </span>
    </label>
  );
}

/** The keys 1 to 4. */
export function choiceKeys(
  values: readonly string[],
  choose: (value: string) => void,
): Record<string, () => void> {
  return Object.fromEntries(values.map((value, index) => [String(index + 1), () => choose(value)]));
}

"use client";

import { useState, type MouseEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import { freshRound, percentNeeded, worthOf } from "@/lib/checks/sampling/worth";
import { NeedFields, USUAL_NEED } from "./need-fields";

const BATCH_SIZES = [20, 50, 100, 200, 500, 1000, 5000];

/** Works out the recheck's share from a confidence, and puts it in the rules' own field. */
export function ShareFinder(): ReactNode {
  const [need, setNeed] = useState(USUAL_NEED);
  const [quotes, setQuotes] = useState(100);
  const rounds = [freshRound(quotes)];
  const percent = percentNeeded(rounds, need);

  function fillIn({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    const field = currentTarget.form?.elements.namedItem("recheckPercent");
    if (!(field instanceof HTMLInputElement)) return;
    field.value = String(percent);
    field.focus();
  }

  return (
    <details className="px-4.5 pb-4.5">
      <summary className="link w-fit py-1">Work out the share from the confidence you need</summary>
      <div className="mt-3 grid items-end gap-4 sm:grid-cols-3">
        <NeedFields need={need} onChange={setNeed} />
        <SelectField
          label="Quotes in a usual batch"
          value={quotes}
          onChange={({ target }) => setQuotes(Number(target.value))}
        >
          {BATCH_SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </SelectField>
      </div>
      <div className="mt-3 flex flex-wrap items-center gap-3">
        <p aria-live="polite" className="flex-1 basis-64">
          {worthOf(rounds, percent, need.confidence).sentence}{" "}
          <span className="text-muted">A smaller batch needs a larger share.</span>
        </p>
        <Button onClick={fillIn}>Use {percent}%</Button>
      </div>
    </details>
  );
}

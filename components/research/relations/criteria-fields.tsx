"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CONTROL_CLASS } from "@/components/ui/field";
import { MOST_CRITERIA, PAGE_SCOPES, type Criterion } from "@/lib/pipelines/relations/spec";

const SCOPE_WORDS: Record<Criterion["pages"], string> = {
  all: "All pages",
  own: "Vendor’s pages",
  "third-party": "Others’ pages",
};

export function CriteriaFields({ criteria }: { criteria: Criterion[] }): ReactNode {
  const [rows, setRows] = useState(() => criteria.map((each, key) => ({ ...each, key })));

  function add(): void {
    const key = Math.max(criteria.length, ...rows.map((row) => row.key + 1));
    setRows([...rows, { question: "", pages: "all", key }]);
  }

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">Questions for the judges</legend>
      <p className="text-muted text-xs">
        One idea each, worded so that yes is in the claim’s favour. {"{subject}"} and {"{object}"}{" "}
        stand for the two names. Add one for each kind of mistake that you meet.
      </p>
      {rows.map(({ key, question, pages }, at) => (
        <div key={key} className="flex flex-wrap items-start gap-2">
          <textarea
            dir="auto"
            rows={1}
            name="question"
            aria-label={`Question ${at + 1}`}
            autoFocus={key >= criteria.length}
            defaultValue={question}
            className={clsx(
              CONTROL_CLASS,
              "field-sizing-content min-w-0 flex-1 basis-72 resize-none",
            )}
          />
          <select
            name="questionPages"
            aria-label={`Where question ${at + 1} is asked`}
            defaultValue={pages}
            className={CONTROL_CLASS}
          >
            {PAGE_SCOPES.map((scope) => (
              <option key={scope} value={scope}>
                {SCOPE_WORDS[scope]}
              </option>
            ))}
          </select>
          <Button
            variant="quiet"
            aria-label={`Remove question ${at + 1}`}
            onClick={() => setRows(rows.filter((row) => row.key !== key))}
          >
            <X aria-hidden className="size-4" />
          </Button>
        </div>
      ))}
      <Button size="small" disabled={rows.length >= MOST_CRITERIA} onClick={add}>
        Add a question
      </Button>
    </fieldset>
  );
}

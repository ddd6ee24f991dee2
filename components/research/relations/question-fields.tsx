"use client";

import { useState, type ReactNode } from "react";
import { SelectField, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/status";
import { KINDS, type Pair, type Spec } from "@/lib/pipelines/relations/spec";
import { capitalised } from "@/lib/text/capitalised";

function SideFields({ spec, side }: { spec: Spec; side: keyof Pair }): ReactNode {
  return (
    <div className="min-w-0 space-y-3">
      <TextField
        label={capitalised(side)}
        name={`${side}Name`}
        placeholder="Any"
        maxLength={200}
        defaultValue={spec[side].name}
      />
      <SelectField label={`Kind of ${side}`} name={`${side}Kind`} defaultValue={spec[side].kind}>
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {capitalised(kind)}
          </option>
        ))}
      </SelectField>
    </div>
  );
}

/** The question, laid out as the sentence that it makes. */
export function QuestionFields({ spec }: { spec: Spec }): ReactNode {
  const [isReworded, setReworded] = useState(false);
  return (
    <div className="space-y-1.5">
      <div className="grid gap-3 sm:grid-cols-3">
        <SideFields spec={spec} side="subject" />
        <TextField
          required
          label="Relation"
          name="relation"
          maxLength={100}
          defaultValue={spec.relation}
          onChange={({ target }) => setReworded(target.value.trim() !== spec.relation)}
        />
        <SideFields spec={spec} side="object" />
      </div>
      <p className="text-muted text-xs">
        Leave empty the side that you are looking for. To learn who uses a product, name it as the
        object.
      </p>
      {isReworded && (
        <Notice tone="warn">
          The judges’ questions were written for “{spec.relation}”. Make them fit, under What
          counts.
        </Notice>
      )}
    </div>
  );
}

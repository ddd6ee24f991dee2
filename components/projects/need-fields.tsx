import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { CONFIDENCES, DEFAULT_CONFIDENCE, type Need } from "@/lib/checks/sampling/worth";

const TOLERATED = [0, 1, 2, 5, 10, 20];

export const USUAL_NEED: Need = { confidence: DEFAULT_CONFIDENCE, toleratedPercent: 5 };

interface NeedFieldsProps {
  need: Need;
  onChange: (need: Need) => void;
}

export function NeedFields({ need, onChange }: NeedFieldsProps): ReactNode {
  return (
    <>
      <SelectField
        label="How sure you need to be"
        value={need.confidence}
        onChange={({ target }) => onChange({ ...need, confidence: Number(target.value) })}
      >
        {CONFIDENCES.map((percent) => (
          <option key={percent} value={percent}>
            {percent}% sure
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Bad quotes that may go unseen"
        value={need.toleratedPercent}
        onChange={({ target }) => onChange({ ...need, toleratedPercent: Number(target.value) })}
      >
        {TOLERATED.map((percent) => (
          <option key={percent} value={percent}>
            {percent === 0 ? "None" : `At most ${percent} in 100`}
          </option>
        ))}
      </SelectField>
    </>
  );
}

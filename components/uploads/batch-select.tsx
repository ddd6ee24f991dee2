import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";

export interface OpenBatch {
  id: string;
  number: number;
  name: string;
}

export const NEW_BATCH = "";

interface BatchSelectProps {
  batches: OpenBatch[];
  value: string;
  hint?: string;
  onChange: (batchId: string) => void;
}

export function BatchSelect(props: BatchSelectProps): ReactNode {
  const { batches, value, hint, onChange } = props;
  return (
    <SelectField
      label="Batch"
      hint={hint}
      className="w-full"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value={NEW_BATCH}>A new batch</option>
      {batches.map(({ id, number, name }) => (
        <option key={id} value={id}>
          Batch {number} · {name}
        </option>
      ))}
    </SelectField>
  );
}

import type { ReactNode } from "react";
import { SideCard } from "@/components/ui/card";
import type { ThresholdRow } from "@/lib/pipelines/relations/thresholds";
import { percent } from "./words";

const COLUMNS = ["Accept from", "Right", "True ones lost"];

export function ThresholdsCard({
  rows,
  votes,
}: {
  rows: ThresholdRow[];
  votes: number;
}): ReactNode {
  const title = "How far to trust the votes";
  if (rows.length === 0) {
    return (
      <SideCard title={title}>
        <p className="text-muted">
          Accept or reject some candidates that the judges voted on, and this will show how precise
          each threshold would have been.
        </p>
      </SideCard>
    );
  }
  return (
    <SideCard title={title}>
      <table className="w-full text-left tabular-nums">
        <thead className="text-muted text-xs">
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="pb-1 font-medium last:text-right">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ yesVotes, accepted, correct, missed, precision }) => (
            <tr key={yesVotes} className="border-line border-t">
              <th scope="row" className="py-1.5 font-normal">
                {yesVotes} of {votes} votes
              </th>
              <td>
                {precision === null
                  ? "No case"
                  : `${correct} of ${accepted}, ${percent(precision)}`}
              </td>
              <td className="text-right">{missed}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-muted mt-2 text-xs">
        Only what people have decided counts here, so decide some sure cases as well as doubtful
        ones.
      </p>
    </SideCard>
  );
}

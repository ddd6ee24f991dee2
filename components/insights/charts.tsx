// Drawn with plain boxes, so that they need no script and take the page's colours. A screen reader
// gets each as one picture with a name, and the same figures in the table below it.
import clsx from "clsx";
import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import type { Figures } from "@/lib/features/insights/figures";

/** Every other one is hatched, so that neighbours differ by more than colour. */
const FILLS = ["bg-series-1", "bg-series-2 hatched", "bg-series-3", "bg-series-4 hatched"];

interface ChartProps {
  label: string;
  figures: Figures;
}

export function sumOf(counts: number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

function lengthOf(counts: number[], { rows }: Figures): string {
  const longest = Math.max(1, ...rows.map((row) => sumOf(row.counts)));
  return `${(sumOf(counts) / longest) * 100}%`;
}

function Stack({ counts }: { counts: number[] }): ReactNode {
  return counts.map(
    (count, at) =>
      count > 0 && (
        <div
          key={at}
          className={clsx("min-h-0.5 min-w-0.5 rounded-xs forced-color-adjust-none", FILLS[at])}
          style={{ flexGrow: count }}
        />
      ),
  );
}

function Picture({ label, figures, children }: ChartProps & { children: ReactNode }): ReactNode {
  return (
    <div
      role="img"
      aria-label={`${label}. The figures follow as a table.`}
      className="space-y-3 [print-color-adjust:exact]"
    >
      {children}
      {figures.series.length > 1 && (
        <div className="text-muted flex flex-wrap gap-x-4 gap-y-1 text-xs">
          {figures.series.map((name, at) => (
            <span key={name} className="flex items-center gap-1.5">
              <span className={clsx("size-3 rounded-xs forced-color-adjust-none", FILLS[at])} />
              {name}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

export function BarChart(props: ChartProps): ReactNode {
  const { figures } = props;
  return (
    <Picture {...props}>
      <div className="space-y-2.5">
        {figures.rows.map(({ label, counts, note }) => (
          <div key={label}>
            <div className="mb-1 flex justify-between gap-3 text-[0.8125rem]">
              <span dir="auto" className="truncate">
                {label}
              </span>
              <span className="shrink-0 tabular-nums">
                {sumOf(counts).toLocaleString("en")} <span className="text-muted">{note}</span>
              </span>
            </div>
            <div className="bg-sunken rounded-xs">
              <div className="flex h-2.5 gap-px" style={{ width: lengthOf(counts, figures) }}>
                <Stack counts={counts} />
              </div>
            </div>
          </div>
        ))}
      </div>
    </Picture>
  );
}

export function ColumnChart(props: ChartProps): ReactNode {
  const { figures } = props;
  return (
    <Picture {...props}>
      <div className="flex gap-1 text-center text-[0.7rem] sm:gap-2">
        {figures.rows.map(({ label, counts }) => (
          <div key={label} className="group min-w-0 flex-1">
            <div className="border-line-strong mt-5 flex h-36 flex-col justify-end border-b">
              <span className="tabular-nums">{sumOf(counts) || ""}</span>
              <div
                className="mx-auto flex w-full max-w-12 shrink-0 flex-col-reverse gap-px"
                style={{ height: lengthOf(counts, figures) }}
              >
                <Stack counts={counts} />
              </div>
            </div>
            <div className="text-muted mt-1 flex justify-center whitespace-nowrap max-md:group-odd:invisible">
              {label}
            </div>
          </div>
        ))}
      </div>
    </Picture>
  );
}

export function FiguresTable({ label, figures, of }: ChartProps & { of: string }): ReactNode {
  const { series, rows } = figures;
  return (
    <Table label={label} columns={[of, ...series]}>
      {rows.map((row) => (
        <tr key={row.label}>
          <th scope="row" dir="auto" className="px-4.5 py-2.5 font-normal">
            {row.label}
          </th>
          {row.counts.map((count, at) => (
            <td key={at} className="tabular-nums">
              {count.toLocaleString("en")} {series.length === 1 && row.note}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

import type { ReactNode } from "react";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import { RECENT, type Figures } from "@/lib/features/insights/figures";
import type { Insights } from "@/lib/features/insights/get-insights";
import { plural } from "@/lib/text/plural";
import { BarChart, ColumnChart, FiguresTable, sumOf } from "./charts";

interface ChartCardProps {
  title: string;
  /** What is counted. */
  summary: string;
  /** Each chart's figures, by what its rows are. */
  charts: Record<string, Figures>;
  Chart?: typeof BarChart;
  /** What it covers only the latest of, if there are more. */
  cutTo?: string | false;
  empty: [title: string, whatToDo: string];
}

function ChartCard(props: ChartCardProps): ReactNode {
  const { title, summary, Chart = BarChart, cutTo, empty } = props;
  const charts = Object.entries(props.charts).map(([of, figures]) => {
    return { of, figures, label: `${title}, by ${of.toLowerCase()}` };
  });
  if (charts.every(({ figures }) => figures.rows.every(({ counts }) => sumOf(counts) === 0))) {
    return (
      <Card title={title}>
        <Empty title={empty[0]}>{empty[1]}</Empty>
      </Card>
    );
  }
  return (
    <Card title={title} aside={cutTo && `From the latest ${RECENT} ${cutTo}`}>
      <p className="text-muted px-4.5 pt-3.5">{summary}</p>
      <div className="flex flex-col gap-x-10 gap-y-6 p-4.5 md:flex-row">
        {charts.map(({ of, ...chart }) => (
          <div key={of} className="min-w-0 flex-1">
            {charts.length > 1 && <h3 className="eyebrow mb-2">By {of}</h3>}
            <Chart {...chart} />
          </div>
        ))}
      </div>
      <details>
        <summary className="link mx-4.5 mb-3 w-fit py-1 text-xs">The figures as a table</summary>
        {charts.map((chart) => (
          <FiguresTable key={chart.of} {...chart} />
        ))}
      </details>
    </Card>
  );
}

export function InsightsPage({ insights }: { insights: Insights }): ReactNode {
  const { failures, taxonomy, openWork, agreement, hiddenQuotes } = insights;
  const { agreed, pairs } = agreement;
  return (
    <Page
      title="Insights"
      summary="First answers count here, whatever was mended or taken back afterwards."
    >
      {hiddenQuotes > 0 && (
        <Notice tone="unknown">
          These figures leave out the answers on {plural(hiddenQuotes, "quote")} that you could
          recheck.
        </Notice>
      )}
      <ChartCard
        title="Failures"
        summary="What was wrong with the quotes in the drafts. One quote can fail in more than one way."
        charts={{ Kind: failures.byKind, Source: failures.bySource, Drafter: failures.byDrafter }}
        cutTo={failures.isCut && "batches"}
        empty={["No failures yet", "Upload distillates, and what the checks find will show here."]}
      />
      <ChartCard
        title="Faults in claims"
        summary={`Flagged claims under the first type that they were given, for each of the last 12 ${taxonomy.period}s.`}
        charts={{ [taxonomy.period === "week" ? "Week" : "Month"]: taxonomy }}
        Chart={ColumnChart}
        cutTo={taxonomy.isCut && "chapters"}
        empty={["No types in the last year", "Give a chapter’s flags their types to see a trend."]}
      />
      <div className="grid items-start gap-5 md:grid-cols-2 [&>*]:min-w-0">
        <ChartCard
          title="Open work"
          summary="The tasks that wait for someone, by the time since each was first raised."
          charts={{ Age: openWork }}
          empty={["Nothing is waiting", "Upload more drafts when you are ready."]}
        />
        <ChartCard
          title="Agreement"
          summary={`Two reviewers agreed in ${agreed.toLocaleString("en")} of the ${plural(pairs, "case")} that both answered (${Math.round((agreed / pairs) * 100)}%).`}
          charts={{ Subject: agreement }}
          cutTo={agreement.isCut && "batches, chapters and runs"}
          empty={[
            "Nothing was answered twice",
            "Have a second person answer a finished task, and their agreement will show here.",
          ]}
        />
      </div>
    </Page>
  );
}

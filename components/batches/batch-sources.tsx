"use client";

import type { ReactNode } from "react";
import { DraftButton } from "@/components/drafting/draft-button";
import { TallyBar } from "@/components/quotes/quote-status";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty, SideCard } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Badge } from "@/components/ui/status";
import { Pager, Table } from "@/components/ui/table";
import { useAction } from "@/components/ui/use-action";
import type { BatchView } from "@/lib/features/batches/get-batch";
import { plural } from "@/lib/text/plural";
import { isUsualSize, USUAL_SIZE } from "./usual-size";

const ANCHOR = "sources";

export function BatchSources({
  batch: { id: batchId, sources, sourcePaging, approval },
}: {
  batch: BatchView;
}): ReactNode {
  const { projectId, paths, may } = useProject();
  const action = useAction();
  const mayChange = may("admit") && !approval;
  const { total } = sourcePaging;
  const advice = `A batch usually holds ${USUAL_SIZE}`;
  const columns = ["Source", "Distillate", "Quotes", ...(mayChange ? ["In the batch"] : [])];

  return (
    <Card
      id={ANCHOR}
      className="scroll-mt-16"
      title={plural(total, "source")}
      aside={!isUsualSize(total) && !approval && advice}
    >
      <ErrorNotice error={action.error} />
      {sources.length === 0 ? (
        <Empty title="This batch is empty">Upload distillates into it, or include a source.</Empty>
      ) : (
        <Table label="Sources in this batch" columns={columns}>
          {sources.map(({ id: sourceId, label, title, isAdmitted, distillate, quotes }) => (
            <tr key={sourceId}>
              <td className="min-w-44">
                <Link href={paths.source(sourceId)} className="font-semibold hover:underline">
                  <bdi>{label}</bdi>
                </Link>{" "}
                {!isAdmitted && <Badge tone="waiting">Missing or not admitted</Badge>}
                {title !== label && (
                  <p dir="auto" className="text-muted text-xs">
                    {title}
                  </p>
                )}
              </td>
              <td className="whitespace-nowrap">
                {distillate ? (
                  <>
                    <Link href={paths.distillate(distillate.id)} className="link">
                      {distillate.filledSections} of 9 sections
                    </Link>
                    {distillate.model && (
                      <p className="text-muted max-w-52 text-xs whitespace-normal wrap-anywhere">
                        A model’s draft: <bdi>{distillate.model}</bdi>
                      </p>
                    )}
                  </>
                ) : (
                  <div className="flex items-center gap-2">
                    <Badge tone="bad">Missing</Badge>
                    {isAdmitted && <DraftButton size="small" sourceId={sourceId} label={label} />}
                  </div>
                )}
              </td>
              <td>{distillate && <TallyBar tally={quotes} />}</td>
              {mayChange && (
                <td>
                  <Button
                    size="small"
                    variant="quiet"
                    className="-ms-2.5 whitespace-nowrap"
                    aria-label={`Leave out ${label}`}
                    onClick={() =>
                      void action.run(() =>
                        call("leaveOutSource", { projectId, batchId, sourceId }),
                      )
                    }
                  >
                    Leave out
                  </Button>
                </td>
              )}
            </tr>
          ))}
        </Table>
      )}
      <Pager page={sourcePaging} path={paths.batch(batchId)} anchor={ANCHOR} />
    </Card>
  );
}

export function UnbatchedSources({ batch }: { batch: BatchView }): ReactNode {
  const { projectId, may } = useProject();
  const action = useAction();
  if (!may("admit") || batch.approval || batch.unbatched.length === 0) return null;
  const include = (sourceId: string): Promise<unknown> =>
    call("includeSources", { projectId, batchId: batch.id, sourceIds: [sourceId] });

  return (
    <SideCard title="Sources in no batch">
      <p className="text-muted mb-2 text-xs">
        One that you include needs a distillate before approval.
      </p>
      <ErrorNotice error={action.error} />
      <ul>
        {batch.unbatched.map(({ id, label, title }) => (
          <li key={id} className="border-line flex items-center gap-2 border-t py-1 last:pb-0">
            <p className="min-w-0 flex-1 truncate text-[0.8125rem]" title={title}>
              <bdi className="font-semibold">{label}</bdi> <bdi className="text-muted">{title}</bdi>
            </p>
            <Button
              size="small"
              variant="quiet"
              aria-label={`Include ${label}`}
              onClick={() => void action.run(() => include(id))}
            >
              Include
            </Button>
          </li>
        ))}
      </ul>
    </SideCard>
  );
}

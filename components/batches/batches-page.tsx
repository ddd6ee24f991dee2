import type { ReactNode } from "react";
import { TallyBar } from "@/components/quotes/quote-status";
import { UploadLink } from "@/components/queue/upload-link";
import { Card, Empty } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Pager, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { BatchRow } from "@/lib/features/batches/list-batches";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Page as PageOf } from "@/lib/platform/paging";
import { BatchBadge } from "./batch-badge";

export function BatchesPage(props: { batches: PageOf<BatchRow>; paths: ProjectPaths }): ReactNode {
  const { batches, paths } = props;
  return (
    <Page
      title="Batches"
      summary="Distillates are reviewed and approved together, a batch at a time."
    >
      <Card>
        {batches.total === 0 ? (
          <Empty title="No batches yet" action={<UploadLink />}>
            Upload sources with their distillates, and they become a batch.
          </Empty>
        ) : (
          <Table
            label="Batches"
            columns={["Batch", "Status", "Sources", "Quotes", "Open tasks", "Started"]}
          >
            {batches.rows.map(
              ({ id, number, name, status, sources, quotes, openTasks, createdAt }) => (
                <tr key={id}>
                  <td className="min-w-48">
                    <Link href={paths.batch(id)} className="font-semibold hover:underline">
                      {number}. <bdi>{name}</bdi>
                    </Link>
                  </td>
                  <td>
                    <BatchBadge status={status} />
                  </td>
                  <td className="tabular-nums">{sources}</td>
                  <td>
                    <TallyBar tally={quotes} />
                  </td>
                  <td className="tabular-nums">{openTasks}</td>
                  <td className="text-muted whitespace-nowrap">
                    <Time at={createdAt} />
                  </td>
                </tr>
              ),
            )}
          </Table>
        )}
        <Pager page={batches} path={paths.batches} />
      </Card>
    </Page>
  );
}

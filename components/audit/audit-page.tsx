import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Activity } from "@/lib/features/tasks/list-activity";
import type { Page as PageOf } from "@/lib/platform/paging";
import { ChangeLink } from "./activity-card";
import { VerifyChain } from "./verify-chain";

interface AuditPageProps {
  events: PageOf<Activity>;
  /** The batch or chapter that the list is narrowed to. */
  scope: string | undefined;
  paths: ProjectPaths;
}

export function AuditPage({ events, scope, paths }: AuditPageProps): ReactNode {
  return (
    <Page
      title="Audit log"
      summary={
        scope
          ? "The events of one batch or chapter."
          : "Every change in this project, newest first."
      }
      actions={scope && <ButtonLink href={paths.audit}>Show the whole project</ButtonLink>}
    >
      <VerifyChain />
      <Card>
        {events.rows.length === 0 ? (
          <Empty title="No events here">Go back to the first page of the whole log.</Empty>
        ) : (
          <Table label="Events" columns={["No.", "When", "Who", "What"]}>
            {events.rows.map((event) => (
              <tr key={event.sequence} className="align-top">
                <td className="text-muted tabular-nums">{event.sequence}</td>
                <td className="text-muted whitespace-nowrap">
                  <Time at={event.at} isExact />
                </td>
                <td className="whitespace-nowrap">
                  {event.who}
                  {event.role !== "server" && <span className="text-muted"> as {event.role}</span>}
                </td>
                <td className="w-full min-w-72">
                  {event.sentence}
                  <ChangeLink event={event} paths={paths} />
                  {event.note && (
                    <p dir="auto" className="text-muted text-[0.8125rem] whitespace-pre-wrap">
                      {event.note}
                    </p>
                  )}
                </td>
              </tr>
            ))}
          </Table>
        )}
        <Pager page={events} path={paths.audit} query={{ scope }} />
      </Card>
    </Page>
  );
}

import type { ReactNode } from "react";
import { Card, Empty } from "@/components/ui/card";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Page } from "@/components/ui/page";
import { Pager, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { ActivityFilter } from "@/lib/features/tasks/activity-filter";
import type { Activity } from "@/lib/features/tasks/list-activity";
import type { ActivityChoices } from "@/lib/features/tasks/list-activity-choices";
import type { Page as PageOf } from "@/lib/platform/paging";
import { plural } from "@/lib/text/plural";
import { ChangeLink } from "./activity-card";
import { AuditFilters } from "./audit-filters";
import { VerifyChain } from "./verify-chain";

interface AuditPageProps {
  events: PageOf<Activity>;
  filter: ActivityFilter;
  choices: ActivityChoices;
  paths: ProjectPaths;
}

export function AuditPage({ events, filter, choices, paths }: AuditPageProps): ReactNode {
  const { scopeId: scope, ...others } = filter;
  const isFiltered = Object.values(filter).some(Boolean);
  const exports = (
    <Menu label={isFiltered ? "Export these events" : "Export the log"}>
      <MenuItem>
        <a href={paths.download("exportAuditLog", { ...filter, as: "csv" })}>
          For a spreadsheet (CSV)
        </a>
      </MenuItem>
      <MenuItem>
        <a href={paths.download("exportAuditLog", { ...filter, as: "jsonl" })}>
          With its seals (JSON Lines)
        </a>
      </MenuItem>
    </Menu>
  );
  return (
    <Page
      title="Audit log"
      summary={
        isFiltered
          ? `${plural(events.total, "event matches", "events match")}, newest first.`
          : "Every change in this project, newest first."
      }
      actions={exports}
    >
      <VerifyChain />
      <Card>
        <AuditFilters path={paths.audit} filter={filter} choices={choices} />
        {events.rows.length === 0 ? (
          <Empty title="No events here">Clear the filters, or go back to the first page.</Empty>
        ) : (
          <Table label="Events" columns={["No.", "When", "Who", "What"]} stacksOnPhone>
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
                <td className="w-full sm:min-w-72">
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
        <Pager page={events} path={paths.audit} query={{ scope, ...others }} />
      </Card>
    </Page>
  );
}

import type { ReactNode } from "react";
import { SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { Activity } from "@/lib/features/tasks/list-activity";

export function ChangeLink({ event, paths }: { event: Activity; paths: ProjectPaths }): ReactNode {
  const { change } = event;
  if (!change || change.version === 1) return null;
  return (
    <>
      {" · "}
      <Link
        className="link"
        href={withQuery(paths.distillate(change.distillateId), { change: change.version })}
      >
        see the change
      </Link>
    </>
  );
}

interface ActivityCardProps {
  activity: Activity[];
  scopeId: string;
  paths: ProjectPaths;
}

export function ActivityCard({ activity, scopeId, paths }: ActivityCardProps): ReactNode {
  return (
    <SideCard title="Activity">
      <ol>
        {activity.map((event) => (
          <li key={event.sequence} className="border-line border-t py-2">
            <p className="text-[0.8125rem]">{event.sentence}</p>
            <p className="text-muted text-xs">
              {event.who} · <Time at={event.at} />
              <ChangeLink event={event} paths={paths} />
            </p>
          </li>
        ))}
      </ol>
      <Link
        href={withQuery(paths.audit, { scope: scopeId })}
        className="link inline-block py-1 text-xs"
      >
        All of it in the audit log
      </Link>
    </SideCard>
  );
}

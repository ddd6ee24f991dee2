"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { usePulse } from "@/components/shell/pulse";
import { Button, ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Badge } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import type { InboxRow } from "@/lib/features/tasks/inbox/describe-item";
import type { Inbox } from "@/lib/features/tasks/inbox/read-inbox";

function Item({ item }: { item: InboxRow }): ReactNode {
  const { projectId } = useProject();
  const beat = usePulse();
  const { id, sentence, note, place, href, at, isRead } = item;

  function markRead(): void {
    if (isRead) return;
    // If this fails the item stays unread, which is no reason to hold up the link.
    call("markInboxRead", { projectId, itemIds: [id] }).then(beat?.askNow, () => undefined);
  }

  return (
    <li>
      <Link
        href={href}
        className="hover:bg-canvas flex flex-wrap items-start gap-x-4 gap-y-1 px-4.5 py-3 -outline-offset-2"
        onClick={markRead}
      >
        <div className="min-w-0 flex-1 basis-64 space-y-0.5">
          <p className={clsx(!isRead && "font-semibold")}>{sentence}</p>
          {note && (
            <p dir="auto" className="line-clamp-3 wrap-anywhere whitespace-pre-line">
              {note}
            </p>
          )}
          <p className="text-muted text-xs">
            <bdi>{place}</bdi>
            {place && " · "}
            <Time at={at} />
          </p>
        </div>
        {!isRead && <Badge tone="passedOn">Unread</Badge>}
      </Link>
    </li>
  );
}

export function InboxPage({ inbox }: { inbox: Inbox }): ReactNode {
  const { projectId, paths } = useProject();
  const action = useAction();
  const itemIds = inbox.rows.filter(({ isRead }) => !isRead).map(({ id }) => id);
  const markAll = (
    <Button
      aria-busy={action.isBusy}
      onClick={() => void action.run(() => call("markInboxRead", { projectId, itemIds }))}
    >
      Mark these as read
    </Button>
  );
  return (
    <Page
      title="Inbox"
      summary="What colleagues have assigned to you, sent back or asked, newest first."
      actions={itemIds.length > 0 && markAll}
    >
      <ErrorNotice error={action.error} />
      <Card>
        {inbox.rows.length === 0 && (
          <Empty
            title="Nothing has been sent to you"
            action={<ButtonLink href={paths.queue}>Open my queue</ButtonLink>}
          >
            Work that anyone may take is in your queue. To ask a colleague something, write @ and
            their name in a comment.
          </Empty>
        )}
        <ul className="divide-line divide-y">
          {inbox.rows.map((item) => (
            <Item key={item.id} item={item} />
          ))}
        </ul>
        <Pager page={inbox} path={paths.inbox} />
      </Card>
    </Page>
  );
}

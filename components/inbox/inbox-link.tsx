"use client";

import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { usePulse } from "@/components/shell/pulse";
import { ButtonLink } from "@/components/ui/button";

export function InboxLink(): ReactNode {
  const { paths } = useProject();
  const beat = usePulse();
  const unread = (beat?.heard ?? beat?.drawn)?.unread ?? 0;
  return (
    <ButtonLink
      href={paths.inbox}
      variant="quiet"
      size="small"
      title="Inbox"
      aria-label={unread > 0 ? `Inbox, ${unread} unread` : "Inbox"}
      className="relative"
    >
      <Inbox aria-hidden className="size-4" />
      {/* Laid over the icon, so that its coming moves nothing in the bar. */}
      {unread > 0 && (
        <span className="bg-accent text-on-accent absolute -end-0.5 -top-0.5 min-w-4 rounded-full px-1 text-center text-[0.65rem] leading-4 font-semibold">
          {unread}
        </span>
      )}
    </ButtonLink>
  );
}

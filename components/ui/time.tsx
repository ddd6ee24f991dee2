"use client";

import { format, formatDistanceStrict } from "date-fns";
import { useSyncExternalStore, type ReactNode } from "react";

const MINUTE = 60_000;

function everyMinute(onTick: () => void): () => void {
  const timer = setInterval(onTick, MINUTE);
  return () => {
    clearInterval(timer);
  };
}

function currentMinute(): number {
  return Math.floor(Date.now() / MINUTE);
}

function distanceFromNow(date: Date): string {
  const now = new Date();
  if (Math.abs(now.getTime() - date.getTime()) < MINUTE) return "just now";
  return formatDistanceStrict(date, now, { addSuffix: true });
}

/** The server does not know the reader's time zone, so it sends only the day. */
export function Time({ at, isExact }: { at: string; isExact?: boolean }): ReactNode {
  const minute = useSyncExternalStore(everyMinute, currentMinute, () => null);
  if (minute === null) return <time dateTime={at}>{at.slice(0, 10)}</time>;
  const date = new Date(at);
  const exact = format(date, "d MMM yyyy, HH:mm");
  return (
    <time dateTime={at} title={exact}>
      {isExact ? exact : distanceFromNow(date)}
    </time>
  );
}

"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/status";
import { useLoaded } from "@/components/ui/use-loaded";
import { plural } from "@/lib/text/plural";

/** Someone who is only passing through the queue sets off no search. */
const SETTLE_MS = 150;

interface FoundElsewhereProps {
  taskId: string;
  /** Its own source then explains it, so only a find elsewhere is worth a line. */
  isNearMiss: boolean;
}

/** Loads after the card, since it may have many sources to read. */
export function FoundElsewhere({ taskId, isNearMiss }: FoundElsewhereProps): ReactNode {
  const { projectId, paths } = useProject();
  const search = (): ReturnType<typeof call<"findQuoteElsewhere">> =>
    call("findQuoteElsewhere", { projectId, taskId });
  const { value, error, isLoading } = useLoaded(taskId, search, SETTLE_MS);
  const aside = (words: string): ReactNode =>
    !isNearMiss && <p className="text-muted text-xs">{words}</p>;

  if (isLoading) return aside("Looking in the project’s other sources…");
  if (!value) return aside(`The other sources could not be searched. ${error?.message ?? ""}`);
  const { place, searched, unsearched } = value;
  if (!place) {
    const rest =
      unsearched > 0
        ? ` ${plural(unsearched, "older one was", "older ones were")} not searched.`
        : "";
    return (
      searched > 0 && aside(`Not found in ${plural(searched, "other admitted source")}.${rest}`)
    );
  }
  return (
    <Notice tone="warn" title="These words are in another source">
      <Link className="link" href={paths.source(place.sourceId)}>
        {place.label}
      </Link>{" "}
      has them, at “{place.location}”. The quote belongs in that source’s distillate.
    </Notice>
  );
}

"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";

export function AttributeLink({ sourceId }: { sourceId: string }): ReactNode {
  const { paths, may } = useProject();
  if (!may("startRun")) return null;
  return (
    <ButtonLink href={paths.newRun("attribution", { source: sourceId })}>Who said what</ButtonLink>
  );
}

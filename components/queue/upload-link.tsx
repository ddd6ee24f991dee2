"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";

/** The next step from an empty list, for those who may take it. */
export function UploadLink(): ReactNode {
  const { paths, may } = useProject();
  if (!may("upload")) return null;
  return (
    <ButtonLink variant="primary" href={paths.upload}>
      Upload files
    </ButtonLink>
  );
}

"use client";

import type { ReactNode } from "react";
import { FAILURE, TryAgain } from "@/components/shell/failure";
import { Page } from "@/components/ui/page";

export default function ProjectErrorPage({ error }: { error: { digest?: string } }): ReactNode {
  return (
    <Page {...FAILURE}>
      <TryAgain digest={error.digest} />
    </Page>
  );
}

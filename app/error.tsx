"use client";

import type { ReactNode } from "react";
import { FAILURE, TryAgain } from "@/components/shell/failure";
import { LoneCard } from "@/components/shell/lone-card";

export default function ErrorPage({ error }: { error: { digest?: string } }): ReactNode {
  return (
    <LoneCard {...FAILURE}>
      <TryAgain digest={error.digest} />
    </LoneCard>
  );
}

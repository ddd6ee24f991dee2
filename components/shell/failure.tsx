"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

export const FAILURE = {
  title: "This page could not be loaded",
  summary:
    "Nothing that was saved is lost. Try again, and if it keeps happening, tell whoever runs this Quotegate.",
};

/** The digest is what finds the cause in the server's log. */
export function TryAgain({ digest }: { digest?: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Button variant="primary" onClick={() => window.location.reload()}>
        Try again
      </Button>
      {digest && <p className="text-muted text-xs">Reference for the log: {digest}</p>}
    </div>
  );
}

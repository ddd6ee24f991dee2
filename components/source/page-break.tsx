import type { ReactNode } from "react";
import type { PageStart } from "@/lib/features/sources/text-window";

/** It may fall in the middle of a sentence. Its words are styling, so no selection takes them in. */
export function PageBreak({ start: { label, isAside } }: { start: PageStart }): ReactNode {
  const name = isAside ? `Notes and margins of p. ${label}` : `p. ${label}`;
  return (
    <span
      role="separator"
      aria-label={name}
      dir="ltr"
      className="text-muted before:border-line-strong my-2 flex items-center gap-2 font-sans text-xs font-normal select-none before:flex-1 before:border-t before:border-dashed after:content-[attr(aria-label)]"
    />
  );
}

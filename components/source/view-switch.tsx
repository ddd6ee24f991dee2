import clsx from "clsx";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useKeys } from "@/components/workbench/use-keys";
import { positionInWords } from "./page-position";
import type { Paging } from "./use-paging";

/** The page being read and, for a PDF, the choice between its text and its pages. */
export function ViewSwitch({ paging }: { paging: Paging }): ReactNode {
  const { pages, page, hasOriginal, showsOriginal, showOriginal, retry } = paging;
  useKeys({ O: hasOriginal ? () => showOriginal(!showsOriginal) : undefined });
  if (retry) {
    return (
      <Button size="small" onClick={retry}>
        Load the pages again
      </Button>
    );
  }
  if (pages.length === 0) return null;

  const choice = (name: string, isOriginal: boolean): ReactNode => (
    <button
      type="button"
      aria-pressed={showsOriginal === isOriginal}
      aria-keyshortcuts={showsOriginal === isOriginal ? undefined : "O"}
      title={`${name} (O)`}
      className={clsx(
        "h-7 px-2.5 -outline-offset-2",
        showsOriginal === isOriginal ? "bg-sunken font-semibold" : "text-muted hover:text-ink",
      )}
      onClick={() => showOriginal(isOriginal)}
    >
      {name}
    </button>
  );
  return (
    <div className="flex shrink-0 items-center gap-2.5 text-[0.8125rem]">
      <span className="text-muted whitespace-nowrap tabular-nums">
        {positionInWords(pages, page)}
      </span>
      {hasOriginal && (
        <div
          role="group"
          aria-label="View"
          className="border-line-strong flex overflow-hidden rounded-lg border"
        >
          {choice("Text", false)}
          {choice("Original", true)}
        </div>
      )}
    </div>
  );
}

import { X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { StatusIcon } from "@/components/ui/status";
import { isTooLarge } from "@/lib/features/uploads/manifest";
import { FILE_TOO_LARGE } from "@/lib/formats/intake/limits";
import { plural } from "@/lib/text/plural";
import type { PickedFile } from "./picked-files";
import { fileSize } from "./words";

const MOST_LISTED = 200;

interface PickedListProps {
  files: PickedFile[];
  isLocked: boolean;
  onChange: (files: PickedFile[]) => void;
}

function PickedRows({ files, isLocked, onChange }: PickedListProps): ReactNode {
  const refusedFirst = files.toSorted(
    (one, other) => Number(isTooLarge(other)) - Number(isTooLarge(one)),
  );
  return (
    <ul
      aria-label="Chosen files"
      tabIndex={0}
      className="max-h-64 overflow-y-auto py-1.5 -outline-offset-2"
    >
      {refusedFirst.slice(0, MOST_LISTED).map((each) => (
        <li key={each.path} className="flex items-center gap-3 ps-4.5 pe-2.5">
          <div className="min-w-0 flex-1 py-1">
            <bdi className="wrap-anywhere">{each.path}</bdi>
            {isTooLarge(each) && (
              <p role="alert" className="text-bad flex items-center gap-1.5 text-xs">
                <StatusIcon tone="bad" /> {FILE_TOO_LARGE}
              </p>
            )}
          </div>
          <span className="text-muted text-xs whitespace-nowrap tabular-nums">
            {fileSize(each.size)}
          </span>
          <Button
            variant="quiet"
            size="small"
            aria-label={`Remove ${each.path}`}
            className={isLocked ? "invisible" : undefined}
            onClick={() => onChange(files.filter((other) => other !== each))}
          >
            <X aria-hidden className="size-3.5" />
          </Button>
        </li>
      ))}
      {files.length > MOST_LISTED && (
        <li className="text-muted px-4.5 py-1.5">
          and {plural(files.length - MOST_LISTED, "more file")}
        </li>
      )}
    </ul>
  );
}

/** The form around it renders again with every step of the progress bar. */
export const PickedList = memo(PickedRows);

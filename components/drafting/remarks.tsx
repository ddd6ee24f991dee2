import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/status";
import { PAGE_SIZE } from "@/lib/platform/paging";

interface RemarksProps {
  title: string;
  about: string;
  remarks: string[];
}

/** A run's log of what it left out. It stays closed, so that a model's words are not taken for a source's. */
export function Remarks({ title, about, remarks }: RemarksProps): ReactNode {
  if (remarks.length === 0) return null;
  const unshown = remarks.length - PAGE_SIZE;
  return (
    <Card>
      <details className="px-4.5 py-3">
        <summary className="font-semibold">
          {title} · {remarks.length}
        </summary>
        <p className="text-muted my-2">{about}</p>
        <ul className="text-[0.8125rem]">
          {remarks.slice(0, PAGE_SIZE).map((remark, index) => (
            <li key={index} dir="auto" className="border-line border-t py-2 wrap-anywhere">
              {remark}
            </li>
          ))}
        </ul>
        {unshown > 0 && <p className="text-muted text-xs">And {unshown} more.</p>}
      </details>
    </Card>
  );
}

export function Unread({ parts }: { parts: string[] }): ReactNode {
  if (parts.length === 0) return null;
  return (
    <Notice tone="warn" title="The model did not read all of it">
      {parts.join(" ")}
    </Notice>
  );
}

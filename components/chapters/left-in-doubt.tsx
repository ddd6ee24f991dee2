"use client";

import type { ReactNode } from "react";
import { ClaimText } from "@/components/claims/claim-text";
import { useProject } from "@/components/shell/project-context";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/status";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import { plural } from "@/lib/text/plural";

/** Shown before a sign-off and beside it, so that nobody takes these for verified. */
export function LeftInDoubt({
  chapter: { id: chapterId, leftInDoubt },
}: {
  chapter: ChapterView;
}): ReactNode {
  const { paths } = useProject();
  if (leftInDoubt.length === 0) return null;
  const count = plural(leftInDoubt.length, "claim stays", "claims stay");
  return (
    <Notice tone="warn" title={`${count} in the chapter without being found accurate`}>
      <ul className="space-y-1">
        {leftInDoubt.map(({ id, label, text, status }) => (
          <li key={id}>
            <Link href={paths.claim(chapterId, id)} className="link">
              {label}, {STATUSES[status].name.toLowerCase()}
            </Link>
            :{" "}
            <bdi className="font-serif">
              <ClaimText text={text} />
            </bdi>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

"use client";

import type { ReactNode } from "react";
import { UploadLink } from "@/components/queue/upload-link";
import { useProject } from "@/components/shell/project-context";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Button, ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import { plural } from "@/lib/text/plural";

/** The one thing that stands in the way of the review, if anything does. */
export function ChapterNotice({ chapter }: { chapter: ChapterView }): ReactNode {
  const { projectId, paths, may } = useProject();
  const action = useAction();
  const { id: chapterId, checking, checkFailure, claims, isChecked, awaitsCitations } = chapter;
  if (checking === "running") {
    return (
      <Notice tone="waiting">
        Reading the chapter and finding the evidence for its claims…
        <AutoRefresh />
      </Notice>
    );
  }
  if (checking === "stopped") {
    const retry = may("upload") && (
      <Button
        size="small"
        onClick={() => void action.run(() => call("checkChapterAgain", { projectId, chapterId }))}
      >
        Check it again
      </Button>
    );
    return (
      <Notice
        tone="bad"
        title="The check of this chapter stopped before it was done"
        action={retry}
      >
        {action.error?.message ?? checkFailure}
      </Notice>
    );
  }
  if (claims > 0 && !isChecked) {
    return (
      <Notice
        tone="bad"
        title="No source is admitted, so no citation can be checked"
        action={<UploadLink />}
      >
        Upload and admit the sources. The check then runs by itself.
      </Notice>
    );
  }
  if (!awaitsCitations) return null;
  const toPreview = (
    <ButtonLink size="small" variant="primary" href={paths.suggestedCitations(chapterId)}>
      See the suggested citations
    </ButtonLink>
  );
  return (
    <Notice tone="warn" title="This chapter cites no source" action={toPreview}>
      It makes {plural(claims, "claim")}. A lead chooses which sources to cite for them, or its list
      of claims can be uploaded.
    </Notice>
  );
}

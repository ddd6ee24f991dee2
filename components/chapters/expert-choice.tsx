"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { CONTROL_CLASS } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";
import type { ChapterRow } from "@/lib/features/chapters/views/list-chapters";

interface ExpertChoiceProps {
  chapter: ChapterRow;
  /** Given where a coordinator may choose among them. */
  experts?: { id: string; name: string }[];
}

/** Who has a chapter in Layer 2. A coordinator assigns it, or an expert takes it. */
export function ExpertChoice({
  chapter: { id: chapterId, expert, title },
  experts,
}: ExpertChoiceProps): ReactNode {
  const { projectId, me, may } = useProject();
  const action = useAction();
  const isMine = expert?.id === me.id;
  const assign = (expertId: string): void => {
    void action.run(() =>
      call("assignExpert", { projectId, chapterId, expertId: expertId || null }),
    );
  };
  const take = (): void => {
    void action.run(() => call("takeChapter", { projectId, chapterId, isMine: !isMine }));
  };
  return (
    <div className="flex flex-wrap items-center gap-2">
      {experts && may("assign") ? (
        <select
          aria-label="Expert"
          className={clsx(CONTROL_CLASS, "w-full")}
          value={expert?.id ?? ""}
          onChange={(event) => assign(event.target.value)}
        >
          <option value="">Any expert</option>
          {experts.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        <p className="flex-1">{isMine ? "With you" : (expert?.name ?? "Nobody has taken it")}</p>
      )}
      {may("judge") && (expert === null || isMine) && (
        <Button
          size="small"
          aria-label={`${isMine ? "Let go of" : "Take"} ${title}`}
          aria-busy={action.isBusy}
          onClick={take}
        >
          {isMine ? "Let go" : "Take it"}
        </Button>
      )}
      <ErrorNotice error={action.error} />
    </div>
  );
}

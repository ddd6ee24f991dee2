import Link from "next/link";
import type { ReactNode } from "react";
import { ActivityCard } from "@/components/audit/activity-card";
import { FlagBadge } from "@/components/claims/flag-badge";
import { FlagButton } from "@/components/claims/flag-button";
import { UploadLink } from "@/components/queue/upload-link";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty, SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import type { ChapterView, ClaimRow } from "@/lib/features/chapters/list-chapters";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import { plural } from "@/lib/text/plural";
import { ChapterBadge } from "./chapters-page";
import { Layer2Export } from "./layer-2-export";

interface ChapterPageProps {
  chapter: ChapterView;
  paths: ProjectPaths;
}

function Claim({ claim, chapter, paths }: ChapterPageProps & { claim: ClaimRow }): ReactNode {
  const { id, label, text, citation, addedCitations, flags } = claim;
  const added = addedCitations.length > 0 ? `; ${addedCitations.join(" and ")} added` : "";
  return (
    <li className="flex gap-3 px-4.5 py-3.5">
      <bdi className="mt-0.5 min-w-8 shrink-0 font-semibold">{label}</bdi>
      <div className="min-w-0 flex-1 space-y-1.5">
        <p dir="auto" className="font-serif text-[1.05rem] leading-relaxed">
          {text}
        </p>
        <div className="flex flex-wrap items-center gap-2">
          {flags.map(({ taskId, kind, verdict }) => (
            <Link
              key={taskId}
              href={paths.chapterReview(chapter.id, { task: taskId })}
              className="py-1"
            >
              <FlagBadge kind={kind} verdict={verdict} />
            </Link>
          ))}
          <p className="text-muted flex-1 basis-40 text-xs">
            {citation}
            {added}
          </p>
          <ButtonLink
            size="small"
            variant="quiet"
            aria-label={`Read ${label} beside the source`}
            href={paths.claim(chapter.id, id)}
          >
            Read beside the source
          </ButtonLink>
          <FlagButton claim={{ id, label, text }} />
        </div>
      </div>
    </li>
  );
}

export function ChapterPage({ chapter, paths }: ChapterPageProps): ReactNode {
  const { id, title, claims, flags, open, handed, myTasks, rows, isChecked } = chapter;
  return (
    <Page
      title={title}
      trail={[{ label: "Chapters", href: paths.chapters }]}
      badge={<ChapterBadge chapter={chapter} />}
      actions={
        <>
          {handed > 0 && <Layer2Export paths={paths} chapterId={id} />}
          {flags > 0 && (
            <ButtonLink variant={myTasks > 0 ? "primary" : "plain"} href={paths.chapterReview(id)}>
              {myTasks > 0 ? `Review the flags · ${myTasks} left` : "See the flags"}
            </ButtonLink>
          )}
        </>
      }
      side={
        <>
          <SideCard title="What the check shows">
            A claim passes when every source that it cites is admitted. That does not show that the
            source says so: read the claim beside it, and flag what looks wrong.
          </SideCard>
          <ActivityCard activity={chapter.activity} scopeId={id} paths={paths} />
        </>
      }
    >
      {claims > 0 && !isChecked && (
        <Notice tone="bad" title="No source is admitted, so no citation can be checked">
          Upload and admit the sources. The check then runs by itself.
        </Notice>
      )}
      <Card
        title={plural(claims, "claim")}
        aside={
          flags > 0 && `${flags - open} of ${plural(flags, "flag")} decided, ${handed} with Layer 2`
        }
      >
        {claims === 0 ? (
          <Empty title="This chapter has no claims list" action={<UploadLink />}>
            Upload its claims as JSON, CSV or TSV, together with the chapter’s own file.
          </Empty>
        ) : (
          <ul className="divide-line divide-y">
            {rows.rows.map((claim) => (
              <Claim key={claim.id} claim={claim} chapter={chapter} paths={paths} />
            ))}
          </ul>
        )}
        <Pager page={rows} path={paths.chapter(id)} />
      </Card>
    </Page>
  );
}

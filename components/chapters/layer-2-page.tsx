import type { ReactNode } from "react";
import { ClaimText } from "@/components/claims/claim-text";
import { FlagBadge } from "@/components/claims/flag-badge";
import { LabelOpinion, VerdictOpinion } from "@/components/claims/opinions";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Pager, Table } from "@/components/ui/table";
import type { FlaggedClaim } from "@/lib/features/chapters/layer-2/list-layer-2";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import type { ChapterRow } from "@/lib/features/chapters/views/list-chapters";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Page as PageOf } from "@/lib/platform/paging";
import { ChapterBadge } from "./chapter-badge";
import { ExpertChoice } from "./expert-choice";
import { ExportMenu } from "./export-menu";

function Claim({ claim, paths }: { claim: FlaggedClaim; paths: ProjectPaths }): ReactNode {
  const { taskId, chapter, label, text, section, flag, excerpt, verdict, isReturned } = claim;
  const unjudged = isReturned ? "returned" : null;
  return (
    <li className="grid gap-x-8 gap-y-3 px-4.5 py-4 md:grid-cols-2">
      <div className="min-w-0 space-y-2">
        <p className="text-muted flex flex-wrap items-center gap-2 text-xs">
          <FlagBadge
            kind="judgement"
            verdict={verdict ? STATUSES[verdict.status].verdict : unjudged}
          />
          <Link href={paths.expertDesk(chapter.id, { task: taskId ?? undefined })} className="link">
            <bdi>{label}</bdi> · <bdi>{chapter.title}</bdi>
          </Link>
          <bdi>{section}</bdi>
        </p>
        <p dir="auto" className="font-serif text-[1.05rem] leading-relaxed wrap-anywhere">
          <ClaimText text={text} />
        </p>
        {flag && <LabelOpinion label={flag} />}
        {verdict && <VerdictOpinion verdict={verdict} />}
      </div>
      {excerpt && (
        <div className="border-line bg-canvas min-w-0 self-start rounded-xl border p-3.5">
          <p className="eyebrow mb-1">Closest in {excerpt.source}</p>
          <p dir="auto" className="font-serif text-base leading-relaxed wrap-anywhere">
            “{excerpt.text}”
          </p>
        </div>
      )}
    </li>
  );
}

function Chapter({ chapter, paths }: { chapter: ChapterRow; paths: ProjectPaths }): ReactNode {
  const { id, title, handed, unjudged } = chapter;
  return (
    <tr>
      <td className="min-w-56">
        <Link dir="auto" href={paths.chapter(id)} className="font-semibold hover:underline">
          {title}
        </Link>
      </td>
      <td>
        <ChapterBadge chapter={chapter} />
      </td>
      <td className="whitespace-nowrap">
        {handed === 0 ? (
          "None was handed on"
        ) : (
          <Link href={paths.expertDesk(id)} className="link">
            {handed - unjudged} of {handed} judged
          </Link>
        )}
      </td>
      <td className="min-w-64">
        <ExpertChoice chapter={chapter} />
      </td>
    </tr>
  );
}

interface Layer2PageProps {
  chapters: PageOf<ChapterRow>;
  claims: PageOf<FlaggedClaim>;
  paths: ProjectPaths;
}

export function Layer2Page({ chapters, claims, paths }: Layer2PageProps): ReactNode {
  const toChapters = <ButtonLink href={paths.chapters}>Go to the chapters</ButtonLink>;
  const more = chapters.total - chapters.rows.length;
  return (
    <Page
      title="Layer 2"
      summary="The chapters and claims that are with the subject-matter experts."
      actions={claims.total > 0 && <ExportMenu paths={paths} />}
    >
      <Card
        title={chapters.total > 0 ? "Chapters" : undefined}
        aside={more > 0 && `${more} older ones are under Chapters`}
      >
        {chapters.total === 0 ? (
          <Empty title="Nothing is with the experts" action={toChapters}>
            A claim comes here when it is handed on, and a chapter when its Layer 1 is closed.
          </Empty>
        ) : (
          <Table label="Chapters in Layer 2" columns={["Chapter", "Status", "Claims", "Expert"]}>
            {chapters.rows.map((chapter) => (
              <Chapter key={chapter.id} chapter={chapter} paths={paths} />
            ))}
          </Table>
        )}
      </Card>
      {claims.total > 0 && (
        <Card title="Claims">
          <ul className="divide-line divide-y">
            {claims.rows.map((claim) => (
              <Claim key={claim.claimId} claim={claim} paths={paths} />
            ))}
          </ul>
          <Pager page={claims} path={paths.layer2} />
        </Card>
      )}
    </Page>
  );
}

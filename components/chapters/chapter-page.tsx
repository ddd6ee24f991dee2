import type { ReactNode } from "react";
import { ActivityCard } from "@/components/audit/activity-card";
import { ReceiptsCard } from "@/components/receipts/receipts-card";
import { ButtonLink } from "@/components/ui/button";
import { SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { RunRow } from "@/lib/features/runs/run";
import type { OutputOf } from "@/lib/server/use-cases";
import { plural } from "@/lib/text/plural";
import { ChapterBadge } from "./chapter-badge";
import { ChapterNotice } from "./chapter-notices";
import { ClaimList } from "./claim-list";
import { ExpertChoice } from "./expert-choice";
import { ExportMenu } from "./export-menu";
import { GateCards } from "./gate-cards";
import { LeftInDoubt } from "./left-in-doubt";
import { ModelCard } from "./model-card";

interface ChapterPageProps {
  chapter: ChapterView;
  claims: OutputOf<"listClaims">;
  /** The latest scans and suggestions that were started from it. */
  runs: RunRow[];
  mayImport: boolean;
  paths: ProjectPaths;
}

function ReviewLink({ chapter, paths }: ChapterPageProps): ReactNode {
  const { id, myTasks, flags, awaitsCitations } = chapter;
  const { judgement = 0, ...others } = myTasks;
  const left = Object.values(others).reduce((sum, count) => sum + count, 0);
  if (judgement > 0) {
    return (
      <ButtonLink variant="primary" href={paths.expertDesk(id)}>
        Give verdicts · {judgement} left
      </ButtonLink>
    );
  }
  if (left > 0) {
    return (
      <ButtonLink variant={awaitsCitations ? "plain" : "primary"} href={paths.chapterReview(id)}>
        Review · {left} left
      </ButtonLink>
    );
  }
  return flags > 0 && <ButtonLink href={paths.chapterReview(id)}>See the flags</ButtonLink>;
}

function Side({ chapter, runs, mayImport, paths }: ChapterPageProps): ReactNode {
  const { id, experts, objectives, activity, receipts, stage } = chapter;
  return (
    <>
      <ReceiptsCard
        receipts={receipts}
        scopeId={id}
        hasLapsed={stage !== "signedOff"}
        paths={paths}
      />
      {stage !== "signedOff" && (
        <SideCard title="Expert">
          {experts.length > 0 ? (
            <ExpertChoice chapter={chapter} experts={experts} />
          ) : (
            <p>
              Only a subject-matter expert can sign a chapter off, and no{" "}
              <Link href={paths.members} className="link">
                member
              </Link>{" "}
              has that role yet.
            </p>
          )}
          {mayImport && (
            <p className="text-muted mt-3 text-xs">
              For an expert who works elsewhere, export the claims and{" "}
              <Link href={paths.verdictImport(id)} className="link">
                import the verdicts
              </Link>
              .
            </p>
          )}
        </SideCard>
      )}
      {objectives.length > 0 && (
        <SideCard title="Learning objectives">
          <ol className="space-y-1.5 text-[0.8125rem]">
            {objectives.map(({ label, text }) => (
              <li key={label} dir="auto" className="flex gap-2">
                <span className="text-muted tabular-nums">{label}</span> {text}
              </li>
            ))}
          </ol>
        </SideCard>
      )}
      <ModelCard chapter={chapter} runs={runs} />
      <ActivityCard activity={activity} scopeId={id} paths={paths} />
    </>
  );
}

export function ChapterPage(props: ChapterPageProps): ReactNode {
  const { chapter, claims, paths } = props;
  const { id, title, text } = chapter;
  const file = text ? `${text.fileName}, version ${text.version}` : "a list without its chapter";
  return (
    <Page
      title={title}
      trail={[{ label: "Chapters", href: paths.chapters }]}
      badge={<ChapterBadge chapter={chapter} />}
      summary={`${plural(chapter.claims, "claim")} · ${file}`}
      actions={
        <>
          <ExportMenu chapter={chapter} paths={paths} />
          {text && <ButtonLink href={paths.chapterText(id)}>Read the chapter</ButtonLink>}
          <ReviewLink {...props} />
        </>
      }
      side={<Side {...props} />}
    >
      <ChapterNotice chapter={chapter} />
      <GateCards chapter={chapter} />
      <LeftInDoubt chapter={chapter} />
      <ClaimList chapter={chapter} claims={claims} />
    </Page>
  );
}

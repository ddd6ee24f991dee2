import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Badge, StatusIcon } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import { KIND_TONES } from "@/components/workbench/tones";
import type { WaitingBatch } from "@/lib/features/batches/list-waiting-batches";
import type { WaitingChapter } from "@/lib/features/chapters/views/list-chapters";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import { TASK_KINDS } from "@/lib/features/tasks/kinds";
import type { Work } from "@/lib/features/tasks/list-my-work";
import type { OutputOf } from "@/lib/server/use-cases";
import { plural } from "@/lib/text/plural";
import { UploadLink } from "./upload-link";

const ROW = "flex flex-wrap items-center gap-x-4 gap-y-2 px-4.5 py-3.5";

const NEEDS = {
  approval: { tone: "good", words: "Ready to approve" },
  rechecker: { tone: "warn", words: "Needs a second person" },
  files: { tone: "waiting", words: "A source or distillate is missing" },
} as const;

const CHAPTER_NEEDS = {
  citations: { tone: "warn", words: "Cites no source" },
  closing: { tone: "good", words: "Ready to close Layer 1" },
  signOff: { tone: "good", words: "Ready for your sign-off" },
} as const;

function linksOf(
  { scope, id, kinds }: Work,
  paths: ProjectPaths,
): { page: string; review: string } {
  if (scope === "batch") return { page: paths.batch(id), review: paths.batchReview(id) };
  if (scope === "run") return { page: paths.run(id), review: paths.runReview(id) };
  if (scope === "chapter") {
    const isExperts = kinds.some(({ kind }) => kind === "judgement");
    return {
      page: paths.chapter(id),
      review: isExperts ? paths.expertDesk(id) : paths.chapterReview(id),
    };
  }
  return { page: paths.source(id), review: paths.screening(id) };
}

function WorkRow({ work, paths }: { work: Work; paths: ProjectPaths }): ReactNode {
  const { title, kinds, assigned, disputed, since } = work;
  const links = linksOf(work, paths);
  return (
    <li className={ROW}>
      <div className="min-w-0 flex-1 basis-64 space-y-1">
        <p className="flex flex-wrap items-center gap-2">
          <Link dir="auto" href={links.page} className="font-semibold hover:underline">
            {title}
          </Link>
          {assigned > 0 && <Badge tone="passedOn">{assigned} assigned to you</Badge>}
          {disputed > 0 && <Badge tone="warn">{plural(disputed, "disagreement")}</Badge>}
        </p>
        <ul className="text-muted flex flex-wrap gap-x-4 text-[0.8125rem]">
          {kinds.map(({ kind, count }) => (
            <li key={kind} className="flex items-center gap-1.5">
              <StatusIcon tone={KIND_TONES[kind]} />
              {plural(count, ...TASK_KINDS[kind].work)}
            </li>
          ))}
        </ul>
      </div>
      <p className="text-muted text-xs">
        Raised <Time at={since} />
      </p>
      <ButtonLink variant="primary" aria-label={`Review ${title}`} href={links.review}>
        Review
      </ButtonLink>
    </li>
  );
}

function WaitingRow({ batch, paths }: { batch: WaitingBatch; paths: ProjectPaths }): ReactNode {
  const { tone, words } = NEEDS[batch.needs];
  return (
    <li className={ROW}>
      <Link href={paths.batch(batch.id)} className="font-semibold hover:underline">
        Batch {batch.number} · <bdi>{batch.name}</bdi>
      </Link>
      <Badge tone={tone}>{words}</Badge>
      <ButtonLink
        className="ms-auto"
        aria-label={`Open batch ${batch.number}`}
        href={paths.batch(batch.id)}
      >
        Open
      </ButtonLink>
    </li>
  );
}

function ChapterRow({
  chapter,
  paths,
}: {
  chapter: WaitingChapter;
  paths: ProjectPaths;
}): ReactNode {
  const { id, title, needs } = chapter;
  const { tone, words } = CHAPTER_NEEDS[needs];
  return (
    <li className={ROW}>
      <Link dir="auto" href={paths.chapter(id)} className="font-semibold hover:underline">
        {title}
      </Link>
      <Badge tone={tone}>{words}</Badge>
      <ButtonLink className="ms-auto" aria-label={`Open ${title}`} href={paths.chapter(id)}>
        Open
      </ButtonLink>
    </li>
  );
}

interface QueuePageProps {
  chapters: WaitingChapter[];
  mine: OutputOf<"listMyWork">;
  waiting: WaitingBatch[];
  paths: ProjectPaths;
}

export function QueuePage({
  mine: { work, hasMore, total },
  waiting,
  chapters,
  paths,
}: QueuePageProps): ReactNode {
  return (
    <Page
      title="My queue"
      summary="What you can do now. Work assigned to you comes first, then the oldest."
    >
      {waiting.length > 0 && (
        <Card title="Waiting for a coordinator">
          <ul className="divide-line divide-y">
            {waiting.map((batch) => (
              <WaitingRow key={batch.id} batch={batch} paths={paths} />
            ))}
          </ul>
        </Card>
      )}
      {chapters.length > 0 && (
        <Card title="Chapters waiting for you">
          <ul className="divide-line divide-y">
            {chapters.map((chapter) => (
              <ChapterRow key={chapter.id} chapter={chapter} paths={paths} />
            ))}
          </ul>
        </Card>
      )}
      {work.length > 0 && (
        <Card title="To review" aside={`${plural(total, "task")}${hasMore ? " in these" : ""}`}>
          <ul className="divide-line divide-y">
            {work.map((each) => (
              <WorkRow key={each.id} work={each} paths={paths} />
            ))}
            {hasMore && (
              <li className="text-muted px-4.5 py-3">More will appear as you finish these.</li>
            )}
          </ul>
        </Card>
      )}
      {work.length + waiting.length + chapters.length === 0 && (
        <Card>
          <Empty title="Nothing is waiting for you" action={<UploadLink />}>
            Work appears here when sources, distillates or claims are uploaded and the checks find
            something for a person to decide.
          </Empty>
        </Card>
      )}
    </Page>
  );
}

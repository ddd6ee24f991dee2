import Link from "next/link";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { HandedClaim } from "@/lib/features/chapters/list-layer-2";
import { TAXONOMY } from "@/lib/features/chapters/taxonomy";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Page as PageOf } from "@/lib/platform/paging";
import { Layer2Export } from "./layer-2-export";

function Claim({ claim, paths }: { claim: HandedClaim; paths: ProjectPaths }): ReactNode {
  const { taskId, chapter, label, text, type, reason, excerpt, by, at } = claim;
  return (
    <li className="grid gap-x-8 gap-y-3 px-4.5 py-4 md:grid-cols-2">
      <div className="space-y-1.5">
        <p className="text-muted text-xs">
          <Link href={paths.chapterReview(chapter.id, { task: taskId })} className="link">
            <bdi>{label}</bdi> · <bdi>{chapter.title}</bdi>
          </Link>
        </p>
        <p dir="auto" className="font-serif text-[1.05rem] leading-relaxed">
          {text}
        </p>
        <p>
          <span className="font-semibold">{TAXONOMY[type].name}.</span> <bdi>{reason}</bdi>
        </p>
        <p className="text-muted text-xs">
          Handed over by {by} · <Time at={at} />
        </p>
      </div>
      {excerpt && (
        <div className="border-line bg-canvas self-start rounded-xl border p-3.5">
          <p className="eyebrow mb-1">From {excerpt.source}</p>
          <p dir="auto" className="font-serif text-base leading-relaxed">
            “{excerpt.text}”
          </p>
        </div>
      )}
    </li>
  );
}

export function Layer2Page({
  claims,
  paths,
}: {
  claims: PageOf<HandedClaim>;
  paths: ProjectPaths;
}): ReactNode {
  const toChapters = <ButtonLink href={paths.chapters}>Go to the chapters</ButtonLink>;
  return (
    <Page
      title="Layer 2"
      summary="Claims that a person handed on for a subject-matter expert’s closer read."
      actions={claims.total > 0 && <Layer2Export paths={paths} />}
    >
      <Card>
        {claims.total === 0 ? (
          <Empty title="No claim has been handed to Layer 2" action={toChapters}>
            Review a chapter’s flags, give one a type and a reason, and hand it on.
          </Empty>
        ) : (
          <ul className="divide-line divide-y">
            {claims.rows.map((claim) => (
              <Claim key={claim.taskId} claim={claim} paths={paths} />
            ))}
          </ul>
        )}
        <Pager page={claims} path={paths.layer2} />
      </Card>
    </Page>
  );
}

import Link from "next/link";
import type { ReactNode } from "react";
import { UploadLink } from "@/components/queue/upload-link";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Badge } from "@/components/ui/status";
import { Pager, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ChapterRow } from "@/lib/features/chapters/list-chapters";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Page as PageOf } from "@/lib/platform/paging";
import { plural } from "@/lib/text/plural";

/** Never "correct": the check shows only that each citation names an admitted source. */
export function ChapterBadge({
  chapter: { claims, flags, open, isChecked },
}: {
  chapter: ChapterRow;
}): ReactNode {
  if (claims === 0) return <Badge tone="waiting">No claims list yet</Badge>;
  if (!isChecked) return <Badge tone="unknown">Cannot be checked</Badge>;
  if (open > 0) return <Badge tone="warn">{plural(open, "open flag")}</Badge>;
  return <Badge tone="good">{flags > 0 ? "Every flag is decided" : "No citation gaps"}</Badge>;
}

export function ChaptersPage(props: {
  chapters: PageOf<ChapterRow>;
  paths: ProjectPaths;
}): ReactNode {
  const { chapters, paths } = props;
  return (
    <Page
      title="Chapters"
      summary="Each chapter’s claims are checked for a citation to an admitted source."
    >
      <Card>
        {chapters.total === 0 ? (
          <Empty title="No chapters yet" action={<UploadLink />}>
            Upload a list of claims as JSON, CSV or TSV, with its chapter if you have it.
          </Empty>
        ) : (
          <Table
            label="Chapters"
            columns={["Chapter", "Status", "Claims", "Flags", "With Layer 2", "Added"]}
          >
            {chapters.rows.map((chapter) => (
              <tr key={chapter.id} className="tabular-nums">
                <td className="min-w-56">
                  <Link
                    dir="auto"
                    href={paths.chapter(chapter.id)}
                    className="font-semibold hover:underline"
                  >
                    {chapter.title}
                  </Link>
                </td>
                <td>
                  <ChapterBadge chapter={chapter} />
                </td>
                <td>{chapter.claims}</td>
                <td>{chapter.flags}</td>
                <td>{chapter.handed}</td>
                <td className="text-muted whitespace-nowrap">
                  <Time at={chapter.createdAt} />
                </td>
              </tr>
            ))}
          </Table>
        )}
        <Pager page={chapters} path={paths.chapters} />
      </Card>
    </Page>
  );
}

import type { ReactNode } from "react";
import { UploadLink } from "@/components/queue/upload-link";
import { Card, Empty } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Pager, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ChapterRow } from "@/lib/features/chapters/views/list-chapters";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { Page as PageOf } from "@/lib/platform/paging";
import { ChapterBadge } from "./chapter-badge";

export function ChaptersPage(props: {
  chapters: PageOf<ChapterRow>;
  paths: ProjectPaths;
}): ReactNode {
  const { chapters, paths } = props;
  return (
    <Page
      title="Chapters"
      summary="A lead reads each chapter’s claims beside their evidence, and an expert signs it off."
    >
      <Card>
        {chapters.total === 0 ? (
          <Empty title="No chapters yet" action={<UploadLink />}>
            Upload a chapter as Markdown or Word, with its list of claims if it has one.
          </Empty>
        ) : (
          <Table
            label="Chapters"
            columns={["Chapter", "Status", "Claims", "Flags", "In Layer 2", "Added"]}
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

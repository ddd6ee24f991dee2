import type { ReactNode } from "react";
import { isUsualSize, USUAL_SIZE } from "@/components/batches/usual-size";
import { ButtonLink } from "@/components/ui/button";
import { SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Badge } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { UploadReport } from "@/lib/features/uploads/get-upload-report";
import { plural } from "@/lib/text/plural";
import type { OpenBatch } from "./batch-select";
import { ReportFiles } from "./report-files";
import { ReportNotices, Working } from "./report-notices";
import { UnpairedSources } from "./unpaired-sources";
import { filesIn } from "./words";

const MOST_LINKS = 8;

interface ReportProps {
  paths: ProjectPaths;
  report: UploadReport;
}

function StateBadge({ state, tally }: UploadReport): ReactNode {
  if (state === "running") return <Badge tone="waiting">Checking</Badge>;
  if (state === "cancelled") return <Badge tone="warn">Cancelled</Badge>;
  if (state === "stopped") return <Badge tone="bad">Stopped</Badge>;
  if (tally.needsConsent > 0) return <Badge tone="warn">Needs an answer</Badge>;
  return <Badge tone={tally.refused > 0 ? "warn" : "good"}>Finished</Badge>;
}

function NextSteps({ paths, report: { batches, chapters } }: ReportProps): ReactNode {
  const [batch, chapter] = [batches[0], chapters[0]];
  if (!batch && !chapter) return <ButtonLink href={paths.sources}>Open the sources</ButtonLink>;
  const isOne = chapters.length === 1;
  return (
    <>
      {chapter && (
        <ButtonLink
          variant={batch ? "plain" : "primary"}
          href={isOne ? paths.chapter(chapter.id) : paths.chapters}
        >
          {isOne ? "Open the chapter" : "Open the chapters"}
        </ButtonLink>
      )}
      {batch && (
        <ButtonLink variant="primary" href={paths.batch(batch.id)}>
          Open the batch
        </ButtonLink>
      )}
    </>
  );
}

function Batches({ paths, report: { batches } }: ReportProps): ReactNode {
  const isUnusual = batches.some(({ sources }) => !isUsualSize(sources));
  return (
    <SideCard title={batches.length === 1 ? "Its batch" : `Its ${batches.length} batches`}>
      <ul className="space-y-1.5">
        {batches.slice(0, MOST_LINKS).map(({ id, number, name, sources }) => (
          <li key={id}>
            <Link href={paths.batch(id)} className="link">
              Batch {number} · <bdi>{name}</bdi>
            </Link>{" "}
            <span className="text-muted whitespace-nowrap">has {plural(sources, "source")}</span>
          </li>
        ))}
      </ul>
      {isUnusual && (
        <p className="text-muted mt-2 text-xs">
          A batch of {USUAL_SIZE} sources reviews best. That is advice: any size can be approved.
        </p>
      )}
    </SideCard>
  );
}

export function ReportPage(props: ReportProps & { openBatches: OpenBatch[] }): ReactNode {
  const { paths, report, openBatches } = props;
  const isWorking = report.state === "running";
  // Sources that come with a chapter alone are there to be cited, and need no distillate.
  const isForChapters = report.chapters.length > 0 && report.batches.length === 0;
  const side = (
    <>
      {!isWorking && report.batches.length > 0 && <Batches paths={paths} report={report} />}
      {!isWorking && !isForChapters && report.unpaired.length > 0 && (
        <UnpairedSources report={report} openBatches={openBatches} />
      )}
      <SideCard title="Taken for the wrong thing?">
        <p>Choose “Change” beside the file. It is remembered if the same file is uploaded again.</p>
      </SideCard>
    </>
  );
  return (
    <Page
      title={report.name}
      trail={[{ label: "Uploads", href: paths.upload }]}
      badge={
        <span role="status">
          <StateBadge {...report} />
        </span>
      }
      summary={
        <>
          {plural(filesIn(report.tally), "file")} · {report.uploadedBy} ·{" "}
          <Time at={report.uploadedAt} />
        </>
      }
      actions={!isWorking && <NextSteps paths={paths} report={report} />}
      side={side}
    >
      {isWorking ? <Working report={report} /> : <ReportNotices report={report} />}
      <ReportFiles report={report} />
    </Page>
  );
}

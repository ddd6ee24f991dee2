"use client";

import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { FilterLinks } from "@/components/sources/filter-links";
import { FlagBadges } from "@/components/sources/flag-badges";
import { STANDINGS } from "@/components/sources/standing-badge";
import { Button, buttonClass } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice, StatusIcon } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { withQuery } from "@/lib/features/projects/paths";
import type { ReportedFile, UploadReport } from "@/lib/features/uploads/get-upload-report";
import type { Target } from "@/lib/features/uploads/upload-targets";
import { fileNameOf } from "@/lib/formats/source-id";
import { CorrectDialog } from "./correct-dialog";
import { filesIn, KIND_NAMES, OUTCOMES, outcomesIn } from "./words";

function TargetLink({ target }: { target: Target }): ReactNode {
  const { paths } = useProject();
  if (target.kind === "source") {
    const { id, version, label, standing } = target;
    return (
      <>
        <Link className="link" href={withQuery(paths.source(id), { version })}>
          {label}
        </Link>
        , {STANDINGS[standing].name.toLowerCase()}
      </>
    );
  }
  const isChapter = target.kind === "chapter";
  return (
    <Link
      className="link"
      href={isChapter ? paths.chapter(target.id) : paths.distillate(target.id)}
    >
      {target.label}
    </Link>
  );
}

interface FileRowProps {
  file: ReportedFile;
  onCorrect: (() => void) | undefined;
}

function FileRow({ file, onCorrect }: FileRowProps): ReactNode {
  const { paths } = useProject();
  const { id, path, kind, outcome, message, target, isStored } = file;
  const name = fileNameOf(path);
  const { name: outcomeName, tone } = OUTCOMES[outcome];
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4 gap-y-1 py-2.5 ps-4.5 pe-2.5 md:grid-cols-[minmax(0,5fr)_minmax(0,6fr)_6.75rem]">
      <div>
        <p className="wrap-anywhere">
          <bdi>
            <span className="text-muted">{path.slice(0, -name.length)}</span>
            <span className="font-medium">{name}</span>
          </bdi>
        </p>
        <p className="text-muted text-xs">
          {kind && KIND_NAMES[kind]}
          {target && (target.kind === "distillate" ? " of " : " · ")}
          {target && <TargetLink target={target} />}
        </p>
      </div>
      <div className="max-md:order-last max-md:col-span-2 flex gap-2">
        <StatusIcon tone={tone} className="mt-[3px]" />
        <div className="min-w-0">
          <p>{outcomeName}</p>
          <p className="text-muted text-xs">
            {message || (target?.kind === "source" && target.title)}
          </p>
          {target?.kind === "source" && <FlagBadges flags={target.flags} />}
        </div>
      </div>
      <div className="flex justify-end">
        {onCorrect && isStored && kind !== "zip" && (
          <Button
            variant="quiet"
            size="small"
            aria-label={`Change what ${path} is`}
            onClick={onCorrect}
          >
            Change
          </Button>
        )}
        {isStored && (
          <a
            href={paths.download("uploadedFile", { uploadFileId: id })}
            aria-label={`Download ${path}`}
            title="Download"
            className={buttonClass({ variant: "quiet", size: "small" })}
          >
            <Download aria-hidden className="size-3.5" />
          </a>
        )}
      </div>
    </li>
  );
}

export function ReportFiles({ report }: { report: UploadReport }): ReactNode {
  const { paths } = useProject();
  const [correcting, setCorrecting] = useState<ReportedFile | null>(null);
  const [corrected, setCorrected] = useState<string | null>(null);
  const { files, tally } = report;
  const path = paths.uploadReport(report.id);

  const filters = [null, ...outcomesIn(tally)].map((outcome) => ({
    name: outcome ? OUTCOMES[outcome].name : "All",
    count: outcome ? tally[outcome] : filesIn(tally),
    href: withQuery(path, { outcome: outcome ?? undefined }),
    isCurrent: outcome === report.outcome,
  }));

  return (
    <Card title="Files" aside={<FilterLinks label="Outcome" filters={filters} />}>
      {corrected && (
        <div className="border-line border-b p-3">
          <Notice tone="good">{corrected}</Notice>
        </div>
      )}
      {files.rows.length === 0 && (
        <Empty title="No files here">Choose “All” to see every file.</Empty>
      )}
      <ul className="divide-line divide-y">
        {files.rows.map((file) => (
          <FileRow
            key={file.id}
            file={file}
            onCorrect={report.mayAmend ? () => setCorrecting(file) : undefined}
          />
        ))}
      </ul>
      <Pager page={files} path={path} query={{ outcome: report.outcome ?? undefined }} />
      {correcting && (
        <CorrectDialog
          file={correcting}
          onDone={setCorrected}
          onClose={() => setCorrecting(null)}
        />
      )}
    </Card>
  );
}

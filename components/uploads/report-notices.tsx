"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Button, ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import { withQuery } from "@/lib/features/projects/paths";
import type { ReportedFile, UploadReport } from "@/lib/features/uploads/get-upload-report";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";
import { ProgressLine } from "./progress-line";
import { filesIn } from "./words";

interface ReportProps {
  report: UploadReport;
}

export function Working({ report: { id: uploadId, tally, mayAmend } }: ReportProps): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const cancel = (): Promise<void> => call("cancelUpload", { projectId, uploadId });
  const total = filesIn(tally);
  const done = total - tally.pending;
  return (
    <Card className="space-y-3 p-4.5">
      <AutoRefresh />
      <ProgressLine label="Reading and checking" done={done} total={total}>
        {done.toLocaleString("en")} of {plural(total, "file")} read and checked. You can leave this
        page: the work goes on.
      </ProgressLine>
      {mayAmend && (
        <Button size="small" onClick={() => void action.run(cancel)}>
          Cancel
        </Button>
      )}
      <ErrorNotice error={action.error} />
    </Card>
  );
}

function Stopped({ report }: ReportProps): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const resume = (): Promise<void> => call("resumeUpload", { projectId, uploadId: report.id });
  const button = (
    <Button size="small" aria-busy={action.isBusy} onClick={() => void action.run(resume)}>
      Read the rest
    </Button>
  );
  const isCancelled = report.state === "cancelled";
  const unread = `with ${plural(report.tally.pending, "file")} not yet read`;
  return (
    <>
      <Notice
        tone={isCancelled ? "warn" : "bad"}
        title={`${isCancelled ? "Cancelled" : "The server stopped"} ${unread}`}
        action={report.mayAmend && button}
      >
        {report.stoppedBecause !== null && <p>{report.stoppedBecause}</p>}
        Whatever was read is kept. To go on without a file, change it to an attachment.
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}

function Question({ file, mayAnswer }: { file: ReportedFile; mayAnswer: boolean }): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const answer = (agrees: boolean): void =>
    void action.run(() => call("answerOverwrite", { projectId, uploadFileId: file.id, agrees }));
  const buttons = (
    <div className="flex flex-wrap gap-2" aria-busy={action.isBusy}>
      <Button size="small" onClick={() => answer(false)}>
        Keep the repairs
      </Button>
      <Button size="small" variant="danger" onClick={() => answer(true)}>
        Use this file anyway
      </Button>
    </div>
  );
  return (
    <>
      <Notice
        tone="warn"
        title={`${file.path} has not been used yet`}
        action={mayAnswer && buttons}
      >
        {file.message}
      </Notice>
      <ErrorNotice error={action.error} />
    </>
  );
}

function Candidates({ report: { candidates } }: ReportProps): ReactNode {
  const { paths, may } = useProject();
  const review = (
    <ButtonLink size="small" href={withQuery(paths.sources, { standing: "candidate" })}>
      Read and admit
    </ButtonLink>
  );
  return (
    <Notice
      tone="waiting"
      title={`${plural(candidates.length, "source waits", "sources wait")} for a coordinator to admit`}
      action={may("admit") && review}
    >
      {namesInWords(candidates.map(({ label }) => label))}. Nothing is checked against a version
      until it is admitted.
    </Notice>
  );
}

function Flagged({ report: { flagged } }: ReportProps): ReactNode {
  const { paths, may } = useProject();
  const [first] = flagged;
  if (!first) return null;
  const flags = flagged.reduce((sum, source) => sum + source.flags.undecided, 0);
  const href = withQuery(paths.source(first.id), { version: first.version });
  const decide = (
    <ButtonLink size="small" href={flagged.length === 1 ? href : paths.queue}>
      Decide {flags === 1 ? "it" : "them"}
    </ButtonLink>
  );
  return (
    <Notice
      tone="warn"
      title={`Screening raised ${plural(flags, "flag")}`}
      action={may("screen") && decide}
    >
      {namesInWords(flagged.map(({ label }) => label))} may hold hidden text or words aimed at a
      model. A person decides each flag.
    </Notice>
  );
}

/** A file is added even when its checks fail, so its own row would not say that there is work to do. */
function Findings({ report: { failedQuotes, gaps } }: ReportProps): ReactNode {
  const findings = [
    failedQuotes > 0 && plural(failedQuotes, "quote fails its check", "quotes fail their check"),
    gaps > 0 && plural(gaps, "claim cites no admitted source", "claims cite no admitted source"),
  ].filter((finding) => finding !== false);
  if (findings.length === 0) return null;
  const places = [failedQuotes > 0 && "the batch", gaps > 0 && "the chapter"].filter(Boolean);
  return (
    <Notice tone="warn" title={findings.join(", and ")}>
      Open {places.join(" or ")} to review {failedQuotes + gaps === 1 ? "it" : "them"}.
    </Notice>
  );
}

/** What still needs a person, the most pressing first. */
export function ReportNotices({ report }: ReportProps): ReactNode {
  const { paths } = useProject();
  const { tally, questions, candidates, mayAmend } = report;
  const missing = report.awaited.filter(
    (label) => !candidates.some((each) => each.label === label),
  );
  const refusedOnly = withQuery(paths.uploadReport(report.id), { outcome: "refused" });
  return (
    <>
      {["stopped", "cancelled"].includes(report.state) && <Stopped report={report} />}
      {questions.map((file) => (
        <Question key={file.id} file={file} mayAnswer={mayAmend} />
      ))}
      {tally.refused > 0 && (
        <Notice tone="bad" title={`${plural(tally.refused, "file was", "files were")} refused`}>
          {tally.refused < filesIn(tally) && "The others were not affected. "}
          <Link className="link" href={refusedOnly} scroll={false}>
            See why
          </Link>
        </Notice>
      )}
      <Findings report={report} />
      <Flagged report={report} />
      {candidates.length > 0 && <Candidates report={report} />}
      {missing.length > 0 && (
        <Notice
          tone="waiting"
          title={plural(
            missing.length,
            "distillate waits for its source",
            "distillates wait for their sources",
          )}
        >
          Upload {namesInWords(missing)}. The quotes are checked as soon as a source is admitted.
        </Notice>
      )}
      {tally.unchanged > 0 && tally.unchanged + tally.attachment === filesIn(tally) && (
        <Notice tone="open">The project had these sources and drafts already.</Notice>
      )}
    </>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { base64Of } from "@/components/ui/base64";
import { call, newRequestId } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/error-notice";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { Notice, StatusIcon } from "@/components/ui/status";
import { useAction } from "@/components/ui/use-action";
import type { PreviewedVerdict } from "@/lib/features/chapters/layer-2/import-verdicts";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import { plural } from "@/lib/text/plural";

interface Preview {
  fileName: string;
  rows: PreviewedVerdict[];
  requestId: string;
}

function cautionFor({ problem, match, claimText, claim }: PreviewedVerdict): string | null {
  if (problem) return problem;
  if (match === "different") return `The file has other words for it: “${claimText}”`;
  return claim?.current
    ? `It has a verdict already: ${STATUSES[claim.current.status].name}, by ${claim.current.by}.`
    : null;
}

function Row({ row, index }: { row: PreviewedVerdict; index: number }): ReactNode {
  const { claimId, claim, status, reason, suggestion, problem, match, place } = row;
  const caution = cautionFor(row);
  return (
    <li className="grid gap-x-6 gap-y-2 px-4.5 py-3 md:grid-cols-2">
      <label className="flex items-start gap-3">
        <input
          type="checkbox"
          name="row"
          value={index}
          aria-label={`Import the verdict on ${claimId}`}
          className="mt-1 shrink-0"
          disabled={problem !== null}
          defaultChecked={match === "same" && caution === null}
        />
        <bdi className="mt-0.5 min-w-8 shrink-0 font-semibold">{claimId}</bdi>
        <span dir="auto" className="min-w-0 font-serif text-[1.05rem] leading-normal wrap-anywhere">
          {claim?.text}
        </span>
      </label>
      <div className="min-w-0 space-y-1 wrap-anywhere">
        <p>
          {status && <span className="font-semibold">{STATUSES[status].name}. </span>}
          <bdi>{reason}</bdi>
        </p>
        {suggestion && (
          <p>
            <span className="font-semibold">Suggestion:</span> <bdi>{suggestion}</bdi>
          </p>
        )}
        {caution && (
          <p className="flex gap-2 text-[0.8125rem]">
            <StatusIcon tone={problem ? "bad" : "warn"} className="mt-[3px]" />
            <span>
              {caution} <span className="text-muted">({place})</span>
            </span>
          </p>
        )}
      </div>
    </li>
  );
}

export function VerdictImportPage({
  chapter,
}: {
  chapter: { id: string; title: string };
}): ReactNode {
  const { projectId, paths, me, may } = useProject();
  const router = useRouter();
  const reading = useAction();
  const [preview, setPreview] = useState<Preview | null>(null);
  const about = { projectId, chapterId: chapter.id };

  async function read(file: File): Promise<void> {
    setPreview(null);
    const rows = await call("previewVerdicts", {
      ...about,
      fileName: file.name,
      base64: await base64Of(file),
    });
    setPreview({ fileName: file.name, rows, requestId: newRequestId() });
  }

  async function store(
    { fileName, rows, requestId }: Preview,
    { text, ticked }: FormValues,
  ): Promise<void> {
    const verdicts = rows.flatMap(({ claim, status, reason, suggestion }, index) => {
      if (!claim || !status || !ticked("row").includes(String(index))) return [];
      return { claimId: claim.id, fingerprint: claim.fingerprint, status, reason, suggestion };
    });
    await call("importVerdicts", {
      ...about,
      fileName,
      expert: text("expert"),
      verdicts,
      requestId,
    });
    router.push(paths.chapter(chapter.id));
  }

  return (
    <Page
      title="Import verdicts"
      trail={[
        { label: "Chapters", href: paths.chapters },
        { label: chapter.title, href: paths.chapter(chapter.id) },
      ]}
      summary="Nothing is stored until you have seen each verdict beside its claim."
    >
      <Card>
        <div className="space-y-3 p-4.5">
          <TextField
            type="file"
            label="The expert’s file"
            hint="The exported sheet with its status, reason and suggestion filled in, or a flags.json."
            className="file:text-accent max-w-lg file:me-3 file:font-medium"
            aria-busy={reading.isBusy}
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void reading.run(() => read(file));
            }}
          />
          <ErrorNotice error={reading.error} />
        </div>
      </Card>
      {preview?.rows.some(({ match, claim }) => claim && match === "unknown") && (
        <Notice tone="warn" title="This file names its claims only by id">
          An id from another list may name another claim. Tick each verdict that is about the claim
          beside it.
        </Notice>
      )}
      {preview && (
        <Form
          key={preview.requestId}
          submitLabel="Import the ticked verdicts"
          onSubmit={(values) => store(preview, values)}
        >
          <Card title={`${plural(preview.rows.length, "verdict")} in ${preview.fileName}`}>
            <ul className="divide-line divide-y">
              {preview.rows.map((row, index) => (
                <Row key={row.place} row={row} index={index} />
              ))}
            </ul>
          </Card>
          <TextField
            required
            name="expert"
            label="The expert who gave them"
            hint="The record names both of you."
            className="max-w-sm"
            defaultValue={may("judge") ? me.name : ""}
          />
        </Form>
      )}
    </Page>
  );
}

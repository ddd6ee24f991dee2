"use client";

import { useState, type ReactNode } from "react";
import { NeedFields, USUAL_NEED } from "@/components/projects/need-fields";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/status";
import { percentNeeded, worthOf } from "@/lib/checks/sampling/worth";
import type { SampleView } from "@/lib/features/batches/sample";
import type { InputOf } from "@/lib/server/use-cases";
import { plural } from "@/lib/text/plural";

interface SampleCardProps {
  batchId: string;
  sample: SampleView;
}

function WidenDialog(props: SampleCardProps & { onClose: () => void }): ReactNode {
  const { batchId, sample, onClose } = props;
  const { projectId } = useProject();
  const [need, setNeed] = useState({ ...USUAL_NEED, confidence: sample.worth.confidence });
  const percent = percentNeeded(sample.rounds, need, sample.percent);
  const { drawn, sentence } = worthOf(sample.rounds, percent, need.confidence);
  const more = drawn - sample.worth.drawn;

  async function widen(): Promise<void> {
    await call("widenRecheck", { projectId, batchId, ...need } as InputOf<"widenRecheck">);
    onClose();
  }

  return (
    <Dialog title="Widen the draw" onClose={onClose}>
      <Form
        submitLabel={more > 0 ? `Draw ${plural(more, "more quote")}` : "Keep this draw"}
        onCancel={onClose}
        onSubmit={widen}
      >
        <div className="grid items-end gap-4 sm:grid-cols-2">
          <NeedFields need={need} onChange={setNeed} />
        </div>
        <Notice
          tone="open"
          title={more > 0 ? `That takes a share of ${percent}%` : "The draw is wide enough"}
        >
          {sentence}
        </Notice>
        <p className="text-muted text-xs">
          Answers already given stand. A draw only grows, so this cannot be undone.
        </p>
      </Form>
    </Dialog>
  );
}

export function SampleCard(props: SampleCardProps): ReactNode {
  const { may } = useProject();
  const { quotes, drawn, failures, sentence } = props.sample.worth;
  if (quotes === 0) return null;
  const hasMore = drawn < quotes;
  const widen = may("setRules") && hasMore && (
    <DialogButton size="small" dialog={(close) => <WidenDialog {...props} onClose={close} />}>
      Widen the draw
    </DialogButton>
  );
  return (
    <Card title="What the sample is worth">
      <div className="flex flex-wrap items-center gap-3 p-4.5">
        <p className="flex-1 basis-64">{sentence}</p>
        {failures === 0 && widen}
      </div>
      {failures > 0 && hasMore && (
        <div className="px-4.5 pb-4.5">
          <Notice tone="warn" title="A recheck failed" action={widen}>
            Removing that quote does not clear the ones that nobody looked at. A coordinator can
            widen the draw to learn more.
          </Notice>
        </div>
      )}
    </Card>
  );
}

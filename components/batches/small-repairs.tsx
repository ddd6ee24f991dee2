"use client";

import { diffWordsWithSpace } from "diff";
import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call, CallError, newRequestId } from "@/components/ui/call";
import { ChangedWords, Changes } from "@/components/ui/changed-words";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/status";
import type { OfferedRepair } from "@/lib/features/batches/small-repairs";
import { capitalised } from "@/lib/text/capitalised";
import { plural } from "@/lib/text/plural";

interface SmallRepairsProps {
  batchId: string;
  offered: OfferedRepair[];
}

function Difference({ changes, before, after }: OfferedRepair): ReactNode {
  // Two places have little to do with each other, so a word by word comparison only confuses.
  if (changes === "locator") {
    return (
      <>
        <ChangedWords text={before} isAdded={false} />
        <br />
        <ChangedWords text={after} isAdded />
      </>
    );
  }
  return <Changes parts={diffWordsWithSpace(before, after)} />;
}

function Repair(repair: OfferedRepair): ReactNode {
  const { taskId, subject, changes } = repair;
  return (
    <label className="flex gap-3 py-2.5">
      <input
        type="checkbox"
        name="repair"
        value={taskId}
        defaultChecked
        className="mt-0.5 shrink-0"
      />
      <span className="min-w-0">
        <span className="text-muted block text-xs">
          {capitalised(subject)} · {changes}
        </span>
        <span dir="auto" className="block font-serif text-base leading-7">
          <Difference {...repair} />
        </span>
      </span>
    </label>
  );
}

function Preview(props: SmallRepairsProps & { onClose: () => void }): ReactNode {
  const { batchId, onClose } = props;
  const { projectId } = useProject();
  // Held from the moment the dialog opened, so that only what was shown is accepted.
  const [{ offered, requestId }] = useState(() => ({ ...props, requestId: newRequestId() }));

  async function accept(taskIds: string[]): Promise<void> {
    const repairs = offered.filter(({ taskId }) => taskIds.includes(taskId));
    const { overtaken } = await call("acceptSmallRepairs", {
      projectId,
      batchId,
      requestId,
      repairs,
    });
    if (overtaken > 0) {
      const left = plural(
        overtaken,
        "repair was left, because its quote",
        "repairs were left, because their quotes",
      );
      throw new CallError(
        "conflict",
        `${left} changed meanwhile. The rest are saved: reload the page.`,
      );
    }
    onClose();
  }

  return (
    <Dialog title="Repairs that change no word" isWide onClose={onClose}>
      <Form
        submitLabel="Accept the ticked repairs"
        onCancel={onClose}
        onSubmit={({ ticked }) => accept(ticked("repair"))}
      >
        <p className="text-muted">Each can be undone afterwards in the workbench.</p>
        <div className="divide-line max-h-[58dvh] divide-y overflow-y-auto px-1">
          {offered.map((repair) => (
            <Repair key={repair.taskId} {...repair} />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}

/** Offered from two up: a single one is as quick in the workbench. */
export function SmallRepairs(props: SmallRepairsProps): ReactNode {
  if (props.offered.length < 2) return null;
  const button = (
    <DialogButton size="small" dialog={(close) => <Preview {...props} onClose={close} />}>
      Preview them together
    </DialogButton>
  );
  return (
    <Notice tone="passedOn" action={button}>
      {props.offered.length} repairs change only case, end punctuation or a locator.
    </Notice>
  );
}

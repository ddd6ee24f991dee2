"use client";

import { useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Key } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { NoteDialog } from "@/components/ui/note-dialog";
import type { Command } from "./commands";
import type { TaskCard } from "./desk";
import { KeysDialog } from "./keys-dialog";
import { neighbourOf } from "./next-task";
import type { Bench } from "./use-bench";
import { useKeys } from "./use-keys";

const SAVING_WORDS = { idle: "", saving: "Saving…", saved: "Saved" };

/** What can be done on any task: move, skip, undo and comment. */
export function BenchFooter<Card extends TaskCard>({ bench }: { bench: Bench<Card> }): ReactNode {
  const { projectId, may } = useProject();
  const { queue, taskId, card, isMine, saving } = bench;
  const [dialog, setDialog] = useState<"comment" | "keys" | null>(null);
  const close = (): void => setDialog(null);

  function step(by: 1 | -1): void {
    const neighbour = neighbourOf(queue, taskId, by);
    if (neighbour) bench.goTo(neighbour);
  }
  const skip = (): void => {
    void bench.attempt({ name: "skip", send: (about) => call("skipTask", about) });
  };
  const commands: Command[] = [
    { key: "J", label: "next", run: () => step(1) },
    { key: "K", label: "back", run: () => step(-1) },
    ...(isMine && card?.task.state === "open" ? [{ key: "L", label: "skip", run: skip }] : []),
    ...(may("comment") ? [{ key: "U", label: "undo", run: bench.undo }] : []),
    ...(may("comment") && taskId
      ? [{ key: "C", label: "comment", run: () => setDialog("comment") }]
      : []),
    { key: "?", label: "keys", run: () => setDialog("keys") },
  ];
  useKeys(Object.fromEntries(commands.map(({ key, run }) => [key, run])));

  return (
    <div className="text-muted flex flex-wrap items-center gap-x-2 text-xs">
      {commands.map(({ key, label, run }) => (
        <button
          key={key}
          type="button"
          aria-keyshortcuts={key}
          className="hover:text-ink flex min-h-7 items-center gap-1"
          onClick={run}
        >
          <Key>{key}</Key> {label}
        </button>
      ))}
      <p role="status" className="ms-auto">
        {SAVING_WORDS[saving]}
      </p>
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "comment" && taskId && (
        <NoteDialog
          title="Comment"
          label="Your comment"
          hint="Write @ and a colleague’s name to put it in their inbox."
          submitLabel="Add the comment"
          draftName={`comment:${taskId}`}
          onClose={close}
          onSubmit={async (text, requestId) => {
            await call("addComment", { projectId, taskId, text, requestId });
            await bench.reload();
          }}
        />
      )}
    </div>
  );
}

import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Notice, StatusIcon } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import type { Entry, TaskView } from "@/lib/features/tasks/task-view";
import { outcomeOf } from "@/lib/features/tasks/verdicts";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { capitalised } from "@/lib/text/capitalised";
import { toneOfVerdict } from "./tones";

const QUESTIONS: Partial<Record<TaskKind, string>> = {
  spotCheck: "spot-check",
  recheck: "recheck",
  warning: "warning",
  locator: "locator",
};

export function describeEntry({ kind, verdict }: Entry): string {
  if (!verdict) return "Comment";
  const question = kind && QUESTIONS[kind];
  const outcome = outcomeOf(kind, verdict);
  return capitalised(question ? `${question}: ${outcome}` : outcome);
}

function Entries({ title, entries }: { title: string; entries: Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-2">{title}</h3>
      <ol className="space-y-2.5">
        {entries.map((entry) => (
          <li key={entry.id} className="flex gap-2">
            {entry.verdict ? (
              <StatusIcon tone={toneOfVerdict(entry.verdict)} className="mt-0.5" />
            ) : (
              <MessageSquare aria-hidden className="text-muted mt-0.5 size-3.5 shrink-0" />
            )}
            <div className="min-w-0 flex-1">
              <p className="text-muted text-xs">
                <span className="text-ink font-medium">{describeEntry(entry)}</span> · {entry.who} ·{" "}
                <Time at={entry.at} />
              </p>
              {entry.text && (
                <p dir="auto" className="whitespace-pre-wrap">
                  {entry.text}
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What people have decided and said about the task's subject. It comes after the evidence. */
export function History({ task }: { task: TaskView }): ReactNode {
  const disputed = new Set(task.disagreement.map(({ id }) => id));
  return (
    <>
      <Entries title="The answers that disagree" entries={task.disagreement} />
      <Entries title="So far" entries={task.history.filter(({ id }) => !disputed.has(id))} />
      {task.isBlind && (
        <Notice tone="unknown">
          Colleagues’ verdicts and comments on this quote are hidden until its recheck is done.
        </Notice>
      )}
    </>
  );
}

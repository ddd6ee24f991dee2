"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode, memo, type MouseEvent } from "react";
import { Bar } from "@/components/ui/bar";
import { Link } from "@/components/ui/link";
import { StatusIcon, type Tone } from "@/components/ui/status";
import { KIND_ORDER, TASK_KINDS } from "@/lib/features/tasks/kinds";
import type { Queue, QueueItem, Standing } from "@/lib/features/tasks/queue";
import { KIND_TONES, toneOfVerdict } from "./tones";

const STANDING_WORDS: Record<Standing, string> = {
  done: "done",
  skipped: "skipped",
  colleague: "with a colleague",
  open: "open",
};

export function describeCounts(counts: Queue["counts"]): string {
  const total = counts.done + counts.skipped + counts.colleague + counts.open;
  if (total === 0) return "Nothing needs an answer";
  const others = (["open", "skipped", "colleague"] as const)
    .filter((standing) => counts[standing] > 0)
    .map((standing) => `${counts[standing]} ${STANDING_WORDS[standing]}`);
  return [`${counts.done} of ${total} done`, ...others].join(" · ");
}

function toneOf({ standing, kind, verdict, isUncheckable, isUnreviewed }: QueueItem): Tone {
  if (isUnreviewed) return verdict === "dropped" ? "takenOut" : "passedOn";
  if (standing === "done") return toneOfVerdict(verdict);
  if (standing !== "open") return "waiting";
  return isUncheckable ? "unknown" : KIND_TONES[kind];
}

interface RowProps {
  item: QueueItem;
  isCurrent: boolean;
}

/** A key changes two rows of hundreds, and only those are drawn again. */
const Row = memo(function Row({ item, isCurrent }: RowProps): ReactNode {
  const { taskId, title, caption, standing } = item;
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isCurrent) link.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);

  const word = item.isUnreviewed ? "not reviewed" : STANDING_WORDS[standing];
  const isWaiting = standing === "skipped" || standing === "colleague";
  return (
    <li className="[contain-intrinsic-size:auto_3.3rem] [content-visibility:auto]">
      <a
        ref={link}
        href={`?task=${taskId}`}
        data-opens={taskId}
        aria-current={isCurrent ? "true" : undefined}
        className={clsx(
          "flex scroll-my-28 gap-2 border-s-2 py-2 ps-3.5 pe-3 -outline-offset-2",
          isCurrent ? "border-accent bg-accent-soft" : "hover:bg-sunken border-transparent",
        )}
      >
        <StatusIcon tone={toneOf(item)} label={word} className="mt-[3px]" />
        <span className="min-w-0 flex-1">
          <span dir="auto" className="block truncate text-[0.84rem]">
            {title}
          </span>
          <span className="text-muted block truncate text-xs">
            {isWaiting || item.isUnreviewed ? `${caption} · ${word}` : caption}
          </span>
        </span>
      </a>
    </li>
  );
});

interface QueueListProps {
  queue: Queue;
  taskId: string | null;
  exitHref: string;
  onOpen: (taskId: string) => void;
}

export function QueueList({ queue, taskId, exitHref, onOpen }: QueueListProps): ReactNode {
  const { title, items, counts, notes } = queue;
  const groups = KIND_ORDER.map((kind) => {
    return { kind, note: notes[kind], rows: items.filter((item) => item.kind === kind) };
  }).filter(({ note, rows }) => note !== undefined || rows.length > 0);

  function openRow(event: MouseEvent): void {
    const row = event.target instanceof Element ? event.target.closest("a") : null;
    const opens = row?.dataset.opens;
    if (!opens || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onOpen(opens);
    // No new task will take the focus, and Enter would follow this link again.
    if (opens === taskId) document.querySelector<HTMLElement>("[data-task]")?.focus();
  }

  return (
    <nav
      aria-label="Queue"
      className="border-line flex max-h-56 min-h-0 flex-col border-b lg:max-h-none lg:border-e lg:border-b-0"
    >
      <div className="space-y-2 px-4 pt-3.5 pb-2">
        <h1 dir="auto" className="font-semibold">
          <Link href={exitHref} className="line-clamp-2 hover:underline">
            {title}
          </Link>
        </h1>
        <Bar
          parts={[
            { fill: "accent", count: counts.done },
            { fill: "rest", count: counts.open + counts.skipped + counts.colleague },
          ]}
        />
        <p className="text-muted text-xs">{describeCounts(counts)}</p>
      </div>
      <div className="min-h-0 flex-1 overflow-y-auto pb-4" onClick={openRow}>
        {groups.map(({ kind, note, rows }) => (
          <div key={kind}>
            <h2 className="eyebrow px-4 pt-4 pb-1.5">
              {TASK_KINDS[kind].heading}
              {rows.length > 0 && ` · ${rows.length}`}
            </h2>
            <ul>
              {rows.map((item) => (
                <Row key={item.taskId} item={item} isCurrent={item.taskId === taskId} />
              ))}
            </ul>
            {note && <p className="text-muted px-4 py-1 text-xs">{note}</p>}
          </div>
        ))}
        {queue.isCut && (
          <p className="text-muted px-4 pt-3 text-xs">
            This is a part of the queue. More will appear as you finish these.
          </p>
        )}
      </div>
    </nav>
  );
}

import type { ReactNode } from "react";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Badge } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { RunView } from "@/lib/features/runs/read-runs";
import type { Message, ModelCall } from "@/lib/models/trail";
import { PAGE_SIZE, type Page as PageOf } from "@/lib/platform/paging";
import { capitalised } from "@/lib/text/capitalised";
import { describeTotals } from "./run-page";

const SPEAKERS: Record<Message["role"], string> = {
  system: "Quotegate’s instructions",
  user: "Sent to the model",
  assistant: "Its earlier reply",
};

function Said({ heading, children }: { heading: string; children: string }): ReactNode {
  return (
    <div>
      <h2 className="eyebrow mb-1">{heading}</h2>
      <pre dir="auto" className="bg-sunken rounded-lg p-3 text-xs break-words whitespace-pre-wrap">
        {children}
      </pre>
    </div>
  );
}

function CallBadge({ reply, problems }: Pick<ModelCall, "reply" | "problems">): ReactNode {
  if (reply === null) return <Badge tone="bad">No reply</Badge>;
  if (problems.length > 0) return <Badge tone="warn">Failed a check</Badge>;
  return <Badge tone="good">Valid</Badge>;
}

function particularsOf({ model, prompt, attempt, retry, reply, milliseconds }: ModelCall): string {
  const counted = reply?.inputTokens ?? null;
  return [
    attempt > 1 && `repair ${attempt - 1}`,
    retry > 0 && `retry ${retry}`,
    `${model}, prompt version ${prompt.version}`,
    `${(milliseconds / 1000).toFixed(1)} s`,
    counted !== null && `${counted} tokens in, ${reply?.outputTokens ?? 0} out`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Call({ call, number }: { call: ModelCall; number: number }): ReactNode {
  return (
    <details className="px-4.5 py-3">
      <summary className="space-x-2">
        <span className="font-medium">
          {number}. {capitalised(call.prompt.name.replaceAll("-", " "))}
        </span>{" "}
        <CallBadge reply={call.reply} problems={call.problems} />{" "}
        <span className="text-muted text-xs">
          {particularsOf(call)} · <Time at={call.startedAt} isExact />
        </span>
      </summary>
      <div className="mt-3 space-y-3">
        {call.problems.length > 0 && (
          <Said heading="What was wrong">{call.problems.join("\n")}</Said>
        )}
        {call.reply && <Said heading="Its reply, unverified">{call.reply.text}</Said>}
        {call.messages.map(({ role, content }, index) => (
          <Said key={index} heading={SPEAKERS[role]}>
            {content}
          </Said>
        ))}
      </div>
    </details>
  );
}

interface TrailPageProps {
  run: RunView;
  calls: PageOf<ModelCall>;
  paths: ProjectPaths;
}

export function TrailPage({ run, calls, paths }: TrailPageProps): ReactNode {
  const first = (calls.page - 1) * PAGE_SIZE + 1;
  return (
    <Page
      title="Calls to the model"
      trail={[
        { label: "Research", href: paths.research },
        { label: `Run ${run.number}`, href: paths.run(run.id) },
      ]}
      summary={`${describeTotals(run.trail)}. A reply stands here as the model wrote it, so nothing in it is a verified quote.`}
    >
      <Card>
        {calls.total === 0 && <Empty title="No calls">This run has not called a model.</Empty>}
        <div className="divide-line divide-y">
          {calls.rows.map((call, index) => (
            <Call key={first + index} call={call} number={first + index} />
          ))}
        </div>
        <Pager page={calls} path={paths.runTrail(run.id)} />
      </Card>
    </Page>
  );
}

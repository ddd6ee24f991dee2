import type { ReactNode } from "react";
import { API_PATHS } from "@/lib/server/api/paths";
import type { OperationEntry, Reference } from "@/lib/server/api/reference";
import { Code, Fields, ShapeLink, WithCode } from "./fields";

const ENTRY = "border-line bg-surface scroll-mt-4 overflow-hidden rounded-xl border";

export function OperationCard({ operation }: { operation: OperationEntry }): ReactNode {
  const { name, method, path, summary, description, inputs, output, status } = operation;
  return (
    <article id={name} className={ENTRY}>
      <div className="space-y-2 p-4.5">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h3 className="text-base font-semibold">{summary}</h3>
          <Code>{name}</Code>
        </div>
        <p className="font-mono text-xs wrap-anywhere">
          <span className="text-accent font-bold">{method}</span> {API_PATHS.rest + path}
        </p>
        <p>
          <WithCode text={description} />
        </p>
        <p className="text-muted">
          Answers {status} with {output ? <ShapeLink name={output} /> : "a file"}.{" "}
          {operation.isForViewers ? "Any token may call it" : "It needs an agent’s token"}
          {operation.isTool ? ", over REST or MCP." : ", over REST only."}
          {operation.takesKey && " It takes an idempotency key."}
        </p>
      </div>
      <Fields fields={inputs} />
    </article>
  );
}

export function ShapeCard({ name, description, fields }: Reference["shapes"][number]): ReactNode {
  return (
    <article id={name} className={ENTRY}>
      <div className="space-y-1 px-4.5 py-3">
        <h3 className="font-semibold">{name}</h3>
        {description && (
          <p>
            <WithCode text={description} />
          </p>
        )}
      </div>
      <Fields fields={fields} />
    </article>
  );
}

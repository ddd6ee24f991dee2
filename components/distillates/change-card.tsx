import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Changes } from "@/components/ui/changed-words";
import type { OutputOf } from "@/lib/server/use-cases";

export type VersionChange = OutputOf<"getDistillateChange">;

export function ChangeCard({ change }: { change: VersionChange }): ReactNode {
  const { version, summary, passages } = change;
  return (
    <Card title={`What version ${version} changed`} aside={summary}>
      <div className="space-y-3 p-4.5">
        {passages === null && <p>Too much changed to compare line by line.</p>}
        {passages?.length === 0 && <p>Only the line ends changed.</p>}
        {passages?.map((parts, passage) => (
          <p key={passage} dir="auto" className="leading-7 whitespace-pre-wrap">
            <Changes parts={parts} />
          </p>
        ))}
      </div>
    </Card>
  );
}

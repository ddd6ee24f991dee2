import type { ReactNode } from "react";
import { RunTable } from "@/components/runs/run-table";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { pathsOf } from "@/lib/features/projects/paths";
import type { RunRow } from "@/lib/features/runs/run";

interface StartPageProps {
  title: string;
  projectId: string;
  /** Runs about the same claim or source, which may spare a new one. */
  earlier?: RunRow[];
  /** The form. */
  children: ReactNode;
}

export function StartPage({ title, projectId, earlier = [], children }: StartPageProps): ReactNode {
  const paths = pathsOf(projectId);
  return (
    <Page title={title} trail={[{ label: "Research", href: paths.research }]}>
      <div className="max-w-3xl space-y-5">
        {children}
        {earlier.length > 0 && (
          <Card title="Earlier runs about this">
            <RunTable runs={earlier} paths={paths} />
          </Card>
        )}
      </div>
    </Page>
  );
}

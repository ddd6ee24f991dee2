import type { ReactNode } from "react";
import { SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import type { ProjectView } from "@/lib/features/projects/get-project";
import { may } from "@/lib/features/projects/permissions";
import { ProjectEnding } from "./project-ending";
import { RuleFields } from "./rule-fields";
import { RulesForm } from "./rules-form";

export function RulesPage({ project }: { project: ProjectView }): ReactNode {
  const mayChange = may(project.me, "setRules") && !project.isArchived;
  const side = (
    <>
      <SideCard title="When a rule changes">
        <p>
          It applies to open batches only, and they are checked again. An approved batch keeps the
          rules under which it was approved.
        </p>
        <p className="mt-2">A sample that is already drawn can grow, but never shrinks.</p>
        <p className="mt-2">A new threshold applies to the chapters that are still in Layer 1.</p>
      </SideCard>
      <ProjectEnding />
    </>
  );
  return (
    <Page
      title="Rules"
      summary={!mayChange && !project.isArchived && "Only a coordinator can change these."}
      side={side}
    >
      {mayChange ? (
        <RulesForm project={project} />
      ) : (
        <fieldset disabled aria-label="The project’s rules" className="min-w-0 space-y-4">
          <RuleFields project={project} />
        </fieldset>
      )}
    </Page>
  );
}

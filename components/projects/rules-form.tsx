"use client";

import { useRef, useState, type ReactNode } from "react";
import { call } from "@/components/ui/call";
import { Form, type FormValues } from "@/components/ui/form";
import { Badge } from "@/components/ui/status";
import type { ProjectView } from "@/lib/features/projects/get-project";
import { chapterRulesFrom } from "./chapter-rule-fields";
import { RuleFields } from "./rule-fields";

type Settings = Pick<ProjectView, "name" | "rules" | "seedClaims" | "isHighRisk">;

function settingsFrom({ text, ticked }: FormValues): Settings {
  return {
    name: text("name"),
    seedClaims: text("seedClaims").split(/\r?\n/).filter(Boolean),
    isHighRisk: ticked("isHighRisk").length > 0,
    rules: {
      maxWords: Number(text("maxWords")),
      minFragmentWords: Number(text("minFragmentWords")),
      caseCounts: ticked("caseCounts").length > 0,
      bankHeading: text("bankHeading"),
      spotChecks: Number(text("spotChecks")),
      recheckPercent: Number(text("recheckPercent")),
      agentRechecks: ticked("agentRechecks").length > 0,
      modelRechecks: ticked("modelRechecks").length > 0,
    },
  };
}

function differences<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Values]),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}

export function RulesForm({ project }: { project: ProjectView }): ReactNode {
  const [isSaved, setSaved] = useState(false);
  // Only what was edited here is sent, so a tab left open does not undo a colleague's change.
  const shown = useRef<Settings>(project);
  const shownForChapters = useRef(project.chapterRules);
  // The fields keep what they began with, so that `shown` stays true of them after a refresh.
  const [initial] = useState(project);

  async function save(values: FormValues): Promise<void> {
    const settings = settingsFrom(values);
    await call("updateProject", {
      projectId: project.id,
      ...differences(shown.current, settings),
      rules: differences(shown.current.rules, settings.rules),
    });
    shown.current = settings;
    const forChapters = chapterRulesFrom(values);
    await call("updateChapterRules", {
      projectId: project.id,
      ...differences(shownForChapters.current, forChapters),
    });
    shownForChapters.current = forChapters;
    setSaved(true);
  }

  return (
    <Form
      submitLabel="Save the rules"
      onSubmit={save}
      onChange={() => setSaved(false)}
      status={isSaved && <Badge tone="good">Saved. Applies to open batches only</Badge>}
    >
      <RuleFields project={initial} />
    </Form>
  );
}

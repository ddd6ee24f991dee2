import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Checkbox, TextArea, TextField } from "@/components/ui/field";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import type { ProjectView } from "@/lib/features/projects/get-project";
import { RULE_RANGES, type NumberRule } from "@/lib/features/projects/rule-ranges";
import { ChapterRuleFields } from "./chapter-rule-fields";
import { ShareFinder } from "./share-finder";

const HINTS: Record<NumberRule, string> = {
  maxWords: "A longer quote fails.",
  minFragmentWords: "Each part of a quote that [...] splits.",
  spotChecks: "Quotes drawn at random, which a person reads in their context.",
  recheckPercent: "Drawn at random for a second person, and rounded up.",
};

const GRID = "grid gap-x-6 gap-y-4 p-4.5 sm:grid-cols-2";

export function RuleFields({ project }: { project: ProjectView }): ReactNode {
  const { name, rules, seedClaims } = project;

  const numberField = (rule: NumberRule): ReactNode => (
    <TextField
      {...RULE_RANGES[rule]}
      name={rule}
      type="number"
      className="w-28"
      defaultValue={rules[rule]}
      hint={`${HINTS[rule]} The default is ${DEFAULT_RULES[rule]}.`}
      required
    />
  );

  return (
    <>
      <Card title="Project">
        <div className="space-y-4 p-4.5">
          <TextField label="Project name" name="name" defaultValue={name} required />
          <TextArea
            label="Seed claims"
            name="seedClaims"
            className="field-sizing-content min-h-16"
            defaultValue={seedClaims.join("\n")}
            hint="One a line. Each distillate says whether its source corroborates, extends, corrects or contradicts them."
          />
          <Checkbox
            label="This project is high-risk"
            name="isHighRisk"
            defaultChecked={project.isHighRisk}
            hint="As in medicine, law or finance. A person then reviews every evidence set and attribution that is started from now on."
          />
        </div>
      </Card>
      <Card title="What the quote check asks">
        <div className={GRID}>
          {numberField("maxWords")}
          {numberField("minFragmentWords")}
          <TextField
            label="Heading of the quote bank"
            name="bankHeading"
            defaultValue={rules.bankHeading}
            hint="The section of a distillate whose heading holds these words."
            required
          />
          <div className="sm:pt-6">
            <Checkbox
              label="Capital letters count"
              name="caseCounts"
              defaultChecked={rules.caseCounts}
              hint="A quote must match its source’s upper and lower case."
            />
          </div>
        </div>
      </Card>
      <Card title="What people check">
        <div className={GRID}>
          {numberField("spotChecks")}
          {numberField("recheckPercent")}
          <Checkbox
            label="The model may recheck"
            name="modelRechecks"
            defaultChecked={rules.modelRechecks}
            hint="The server’s model may stand in for the second person, and the approval names it. A weak model confirms quotes that a person would fail. Turning this off reopens what it confirmed in open batches."
          />
          <Checkbox
            label="Agents may recheck"
            name="agentRechecks"
            defaultChecked={rules.agentRechecks}
            hint="An agent with a token may stand in for the second person, and the approval names it. Turning this off reopens what agents confirmed in open batches."
          />
        </div>
        <ShareFinder />
      </Card>
      <ChapterRuleFields rules={project.chapterRules} />
    </>
  );
}

"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { SelectField, TextArea, TextField } from "@/components/ui/field";
import type { FormValues } from "@/components/ui/form";
import type { ResearchStart } from "@/lib/features/research/get-research-start";
import type { Constraints } from "@/lib/pipelines/evidence/constraints";
import { MethodChoice, methodFrom } from "../method-choice";
import { HighRiskBox, MoreOptions, StartForm } from "../start-form";

function constraintsFrom({ text }: FormValues): Constraints {
  return {
    maxQuotes: Number(text("maxQuotes")),
    candidates: Number(text("candidates")),
    minRelevance: Number(text("minRelevance")) / 100,
    similarity: Number(text("similarity")) / 100,
    preferAfter: text("preferAfter") || null,
    preferTier: Number(text("preferTier")) || null,
    highRisk: text("highRisk") !== "",
  };
}

function Options({ defaults }: { defaults: Constraints }): ReactNode {
  const number = (
    name: string,
    label: string,
    value: number,
    min: number,
    max: number,
  ): ReactNode => (
    <TextField required type="number" defaultValue={value} {...{ name, label, min, max }} />
  );
  return (
    <MoreOptions>
      {number("maxQuotes", "Most quotes", defaults.maxQuotes, 1, 50)}
      {number("candidates", "Sentences to weigh", defaults.candidates, 2, 200)}
      {number("minRelevance", "Least relevance (percent)", defaults.minRelevance * 100, 0, 100)}
      {number(
        "similarity",
        "Duplicates are more alike than (percent)",
        defaults.similarity * 100,
        0,
        100,
      )}
      <TextField type="date" name="preferAfter" label="Prefer sources dated after" />
      <SelectField name="preferTier" label="Prefer sources of">
        <option value="">Any tier</option>
        <option value="1">Tier 1</option>
        <option value="2">Tier 2 or better</option>
        <option value="3">Tier 3 or better</option>
      </SelectField>
    </MoreOptions>
  );
}

export function EvidenceForm(props: ResearchStart & { defaults: Constraints }): ReactNode {
  const { claim, model, sourceCount, isHighRisk, defaults } = props;
  const { paths } = useProject();
  if (sourceCount < 2) {
    return (
      <Card>
        <Empty
          title="This needs at least two admitted sources"
          action={<ButtonLink href={paths.sources}>Go to the sources</ButtonLink>}
        >
          An evidence set compares what several sources say, and this project has{" "}
          {sourceCount === 0 ? "none" : "only one"}.
        </Empty>
      </Card>
    );
  }
  return (
    <StartForm
      submitLabel="Gather evidence"
      start={async (about, values, form) =>
        call("startEvidenceSet", {
          ...about,
          ...(await methodFrom(form)),
          claimId: claim?.id,
          claim: values.text("claim"),
          constraints: constraintsFrom(values),
        })
      }
    >
      <TextArea
        label={claim ? `Claim ${claim.label}` : "Claim"}
        name="claim"
        className="font-serif text-lg"
        defaultValue={claim?.text}
        readOnly={claim !== null}
        hint={`${claim ? "" : "One statement. "}All ${sourceCount} admitted sources are searched.`}
      />
      <MethodChoice
        model={model}
        sends="The claim, the closest sentences and their sources’ details"
        without="Shared words alone, which cannot tell whether a quote supports the claim"
      />
      <HighRiskBox isHighRisk={isHighRisk} />
      <Options defaults={defaults} />
    </StartForm>
  );
}

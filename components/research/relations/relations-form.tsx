"use client";

import { useState, type ChangeEvent, type ReactNode } from "react";
import { ModelNotice } from "@/components/runs/model-notice";
import { call } from "@/components/ui/call";
import { Checkbox, SelectField, TextField } from "@/components/ui/field";
import { valuesOf } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { RelationsStart } from "@/lib/features/research/relations/start-relations";
import type { Template } from "@/lib/features/research/relations/templates";
import type { Pair, Side } from "@/lib/pipelines/relations/spec";
import { itemAt } from "@/lib/text/item-at";
import { pageChoiceFrom } from "../collect/choice-from-form";
import { PageChoiceFields } from "../collect/page-choice-fields";
import { chosenFile } from "../method-choice";
import { HighRiskBox, StartForm } from "../start-form";
import { CallEstimate } from "./call-estimate";
import { QuestionFields } from "./question-fields";
import { SaveTemplate } from "./save-template";
import { SettingFields } from "./setting-fields";
import { specFrom } from "./spec-from-form";

function CandidateFields({ model }: Pick<RelationsStart, "model">): ReactNode {
  const [hasFile, setHasFile] = useState(false);
  const [isJudged, setJudged] = useState(true);
  const usesModel = model !== null && (isJudged || !hasFile);
  return (
    <>
      <TextField
        type="file"
        name="candidates"
        label={`Candidates found elsewhere${model ? " (optional)" : ""}`}
        required={!model}
        hint="JSON, a table or a chat’s list, with “organization” and “quote”, or “subject”, “relationship”, “object” and “quote”. They are checked in place of new ones."
        onChange={({ target }) => setHasFile(target.value !== "")}
      />
      {model && hasFile && (
        <Checkbox
          label="Have the model judge them"
          hint="Otherwise their quotes and names are checked, and a person decides the rest."
          checked={isJudged}
          onChange={({ target }) => setJudged(target.checked)}
        />
      )}
      <input type="hidden" name="usesModel" value={usesModel ? "yes" : ""} />
      <CallEstimate usesModel={usesModel} />
      {(usesModel || !model) && (
        <ModelNotice
          model={model}
          sends="The pages’ text, with your question,"
          without="Without one, candidates found elsewhere can still be checked, for a person to decide."
        />
      )}
    </>
  );
}

export function RelationsForm(start: RelationsStart): ReactNode {
  const { model, collect, earlier, isHighRisk } = start;
  const [templates, setTemplates] = useState(start.templates);
  const first = itemAt(templates, 0);
  const [name, setName] = useState(earlier ? "" : first.name);
  /** The fields keep their own values, and start afresh when `turn` changes. */
  const [{ spec, turn }, fill] = useState({ spec: earlier ?? first.spec, turn: 0 });
  const isHydrated = useHydrated();

  function choose({ target }: ChangeEvent<HTMLSelectElement>): void {
    const template = templates.find((each) => each.name === target.value);
    if (!template || !target.form) return;
    const { text } = valuesOf(target.form);
    const { subject, object } = template.spec;
    const namesASide = subject.name + object.name !== "";
    const sideOf = (side: keyof Pair): Side =>
      namesASide ? template.spec[side] : { ...template.spec[side], name: text(`${side}Name`) };
    setName(template.name);
    fill({
      spec: { ...template.spec, subject: sideOf("subject"), object: sideOf("object") },
      turn: turn + 1,
    });
  }

  function keep(saved: Template[], changed: string): void {
    setTemplates(saved);
    // After a removal the fields are no template's, until one is chosen.
    setName(
      saved.some((each) => each.name === changed && each.origin !== "shipped") ? changed : "",
    );
  }

  return (
    <StartForm
      submitLabel="Find relationships"
      start={async (about, values, form) =>
        call("startRelations", {
          ...about,
          spec: specFrom(values),
          pages: pageChoiceFrom(values),
          candidates: (await chosenFile(form, "candidates")) ?? undefined,
          usesModel: values.text("usesModel") !== "",
          isHighRisk: values.text("highRisk") !== "",
        })
      }
    >
      <SelectField label="Template" value={name} disabled={!isHydrated} onChange={choose}>
        {name === "" && <option value="">As filled in below</option>}
        {templates.map((template) => (
          <option key={template.name}>{template.name}</option>
        ))}
      </SelectField>
      <QuestionFields key={`question ${turn}`} spec={spec} />
      <div className="border-line border-b pb-3">
        <SettingFields key={`settings ${turn}`} spec={spec} />
        <SaveTemplate templates={templates} onChange={keep} />
      </div>
      <PageChoiceFields options={collect} />
      <HighRiskBox isHighRisk={isHighRisk} />
      <CandidateFields model={model} />
    </StartForm>
  );
}

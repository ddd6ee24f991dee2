"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Card, Empty } from "@/components/ui/card";
import { SelectField, TextArea, TextField } from "@/components/ui/field";
import type { ResearchStart } from "@/lib/features/research/get-research-start";
import { chosenFile, MethodChoice, methodFrom } from "../method-choice";
import { HighRiskBox, MoreOptions, StartForm } from "../start-form";

const NOT_ALL_LISTED = "The newest sources are listed. For an older one, start from its own page.";

export function AttributionForm(props: ResearchStart & { sourceId?: string }): ReactNode {
  const { model, sources, sourceCount, isHighRisk, sourceId } = props;
  const { paths } = useProject();
  if (sources.length === 0) {
    return (
      <Card>
        <Empty
          title="No source is admitted yet"
          action={<ButtonLink href={paths.sources}>Go to the sources</ButtonLink>}
        >
          Upload the article or the transcript as a source, and have a coordinator admit it.
        </Empty>
      </Card>
    );
  }
  const options = sources.map(({ id, label, title }) => (
    <option key={id} value={id}>
      {title === "" || title === label ? label : `${label} · ${title}`}
    </option>
  ));
  return (
    <StartForm
      submitLabel="Find who said what"
      start={async (about, { text }, form) =>
        call("startAttribution", {
          ...about,
          ...(await methodFrom(form)),
          sourceId: text("source"),
          recordId: text("record") || undefined,
          speakers: (await chosenFile(form, "speakerFile")) ?? text("speakers"),
          publication: { name: text("publication"), date: text("date"), type: text("type") },
          isHighRisk: text("highRisk") !== "",
        })
      }
    >
      <SelectField
        label="Article or transcript"
        name="source"
        defaultValue={sourceId}
        hint={sourceCount > sources.length ? NOT_ALL_LISTED : undefined}
      >
        {options}
      </SelectField>
      <SelectField
        label="Check its quotes against"
        name="record"
        hint="The record of what was said, such as the transcript or the press release."
      >
        <option value="">No other source</option>
        {options}
      </SelectField>
      <TextArea
        label="Known speakers (optional)"
        name="speakers"
        hint="One a line: the name, a colon and the role. Anyone else then goes to review."
      />
      <MethodChoice
        model={model}
        sends="The source’s text, with the speakers and the publication,"
        without="Rules on quotation marks, verbs such as “said”, and speakers’ labels"
      />
      <HighRiskBox isHighRisk={isHighRisk} />
      <MoreOptions>
        <TextField label="Publication" name="publication" />
        <TextField label="Kind of text" name="type" hint="Such as press release or hearing." />
        <TextField label="Date" name="date" type="date" hint="Left empty, the source’s own." />
        <TextField
          label="Speakers from a file"
          name="speakerFile"
          type="file"
          hint="A table, JSON or YAML. It takes the place of those typed above."
        />
      </MoreOptions>
    </StartForm>
  );
}

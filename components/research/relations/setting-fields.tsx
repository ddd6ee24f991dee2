import type { ComponentProps, ReactNode } from "react";
import { Checkbox, SelectField, TextArea, TextField } from "@/components/ui/field";
import { SIDES, type Spec } from "@/lib/pipelines/relations/spec";
import { CriteriaFields } from "./criteria-fields";
import { percent } from "./words";

const TENTHS = Array.from({ length: 11 }, (_, at) => at / 10);

function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className="py-1 font-medium">{title}</summary>
      <div className="mt-3 mb-4 space-y-4">{children}</div>
    </details>
  );
}

type ShareFieldProps = ComponentProps<typeof SelectField> & { share: number; least: number };

function ShareField({ share, least, ...field }: ShareFieldProps): ReactNode {
  const shares = new Set(
    [...TENTHS.filter((tenth) => tenth >= least), share].sort((a, b) => a - b),
  );
  return (
    <SelectField {...field} defaultValue={share}>
      {[...shares].map((each) => (
        <option key={each} value={each}>
          {percent(each)}
        </option>
      ))}
    </SelectField>
  );
}

function WhatCounts({ spec }: { spec: Spec }): ReactNode {
  return (
    <Fold title="What counts">
      <TextArea
        label="What does not count"
        name="notCounted"
        rows={5}
        defaultValue={spec.notCounted.join("\n")}
        hint="One a line: things that look like the relation and are not."
      />
      <CriteriaFields criteria={spec.criteria} />
      <div className="grid gap-4 sm:grid-cols-2">
        {SIDES.map((side) => (
          <TextField
            key={side}
            label={`Other names for the ${side}`}
            name={`${side}Aliases`}
            defaultValue={spec[side].aliases.join(", ")}
            hint="If you named it. Separate them with commas."
          />
        ))}
      </div>
      <TextField
        label="The vendor’s own sites"
        name="ownSites"
        defaultValue={spec.ownSites.join(", ")}
        hint="There, “our product” is taken to be the vendor’s. Anywhere else, the page must say so."
      />
      <Checkbox
        label="The relation holds both ways"
        name="symmetric"
        defaultChecked={spec.symmetric}
        hint="As with “integrates with”: A with B is also B with A."
      />
    </Fold>
  );
}

/** Its numbers have no limits of their own, since a browser cannot point at a field that is folded away. */
function HowStrict({ spec }: { spec: Spec }): ReactNode {
  return (
    <Fold title="How strict to be">
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label="Looking for candidates"
          name="strictness"
          defaultValue={spec.strictness}
          hint="Generous for finding leads, strict for a report that goes out."
        >
          <option value="generous">Generous</option>
          <option value="strict">Strict</option>
        </SelectField>
        <TextField
          label="Judges"
          name="votes"
          inputMode="numeric"
          defaultValue={spec.votes}
          hint="Each is one call for each candidate. Three cost less, and more drift less."
        />
        <ShareField
          label="Yes votes that pass a question"
          name="passShare"
          share={spec.passShare}
          least={0.1}
          hint="Raise it if a false entry costs more than a missing one."
        />
        <ShareField
          label="Confidence that needs no person"
          name="reviewBelow"
          share={spec.reviewBelow}
          least={0}
          hint="The share of yes votes on a candidate’s weakest question."
        />
        <TextField
          label="What a judge sees, in characters"
          name="window"
          inputMode="numeric"
          defaultValue={spec.window}
          hint="On each side of the quote. More loses fewer true entries, and adds noise."
        />
        <TextField
          label="The judges’ variety"
          name="temperature"
          inputMode="decimal"
          defaultValue={spec.temperature}
          hint="The model’s temperature, from 0.1 to 1. Lower makes them more alike."
        />
      </div>
      <Checkbox
        label="Reread the whole page when a quote lacks a side"
        name="resolveReferents"
        defaultChecked={spec.resolveReferents}
        hint="Otherwise such a quote is rejected, and most testimonials with it."
      />
    </Fold>
  );
}

export function SettingFields({ spec }: { spec: Spec }): ReactNode {
  return (
    <div>
      <WhatCounts spec={spec} />
      <HowStrict spec={spec} />
    </div>
  );
}

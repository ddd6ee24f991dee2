"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { SideCard } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { SelectField, TextArea } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { LONGEST_RATIONALE, tierInWords } from "@/lib/features/sources/tier-names";

const TIERS = [1, 2, 3, 4] as const;

interface TierCardProps {
  sourceId: string;
  tier: number | null;
  rationale: string;
}

export function TierCard({ sourceId, tier, rationale }: TierCardProps): ReactNode {
  const { projectId, may } = useProject();

  async function save({ text }: FormValues, close: () => void): Promise<void> {
    const chosen = TIERS.find((each) => String(each) === text("tier")) ?? null;
    await call("setSourceTier", {
      projectId,
      sourceId,
      tier: chosen,
      rationale: text("rationale"),
    });
    close();
  }

  const dialog = (close: () => void): ReactNode => (
    <Dialog title="Set the tier" onClose={close}>
      <Form submitLabel="Save" onSubmit={(values) => save(values, close)} onCancel={close}>
        <SelectField data-autofocus name="tier" label="Tier" defaultValue={tier ?? ""}>
          <option value="">No tier</option>
          {TIERS.map((each) => (
            <option key={each} value={each}>
              {tierInWords(each)}
            </option>
          ))}
        </SelectField>
        <TextArea
          name="rationale"
          label="Rationale"
          maxLength={LONGEST_RATIONALE}
          defaultValue={rationale}
        />
      </Form>
    </Dialog>
  );
  return (
    <SideCard title="Tier">
      <p className={tier === null ? "text-muted" : "font-medium"}>
        {tier === null ? "It has no tier yet." : tierInWords(tier)}
      </p>
      {rationale && (
        <p dir="auto" className="text-muted mt-1 whitespace-pre-line wrap-anywhere">
          {rationale}
        </p>
      )}
      {may("describeSource") && (
        <DialogButton size="small" className="mt-2" dialog={dialog}>
          Set the tier
        </DialogButton>
      )}
    </SideCard>
  );
}

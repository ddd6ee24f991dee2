"use client";

import { useEffect, useRef, useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { valuesOf } from "@/components/ui/form";
import { Notice } from "@/components/ui/status";
import { useLoaded, type Loaded } from "@/components/ui/use-loaded";
import type { RelationsEstimate } from "@/lib/features/research/relations/estimate-relations";
import { describeEstimate } from "@/lib/pipelines/relations/estimate";
import { plural } from "@/lib/text/plural";
import { pageChoiceFrom } from "../collect/choice-from-form";
import { chosenFile } from "../method-choice";

const PAUSE_MS = 400;

function Figures({
  loaded,
  usesModel,
}: {
  loaded: Loaded<RelationsEstimate | null>;
  usesModel: boolean;
}): ReactNode {
  const { value, error } = loaded;
  if (value === null) {
    return (
      <Notice tone="open" title="No estimate yet">
        {error?.message ?? (!loaded.isLoading && "Choose which pages to read.")}
      </Notice>
    );
  }
  const title = `Up to ${plural(value.mostPages, "page")}`;
  if (value.estimate === null || !usesModel) {
    return (
      <Notice tone="open" title={title}>
        No model is called.
      </Notice>
    );
  }
  return (
    <Notice tone={value.estimate.stops > 0 ? "warn" : "open"} title={title}>
      {describeEstimate(value.estimate)}
    </Notice>
  );
}

/** Follows the form that it stands in. */
export function CallEstimate({ usesModel }: { usesModel: boolean }): ReactNode {
  const { projectId } = useProject();
  const place = useRef<HTMLDivElement>(null);
  const [changes, setChanges] = useState(0);

  useEffect(() => {
    const form = place.current?.closest("form");
    const count = (): void => setChanges((before) => before + 1);
    // On the document, so that React has dealt with the event before this renders.
    const listener = ({ target }: Event): void => {
      if (target instanceof Node && form?.contains(target)) setTimeout(count);
    };
    document.addEventListener("input", listener);
    return () => document.removeEventListener("input", listener);
  }, []);

  async function estimate(): Promise<RelationsEstimate | null> {
    const form = place.current?.closest("form");
    if (!form) return null;
    const values = valuesOf(form);
    if (values.ticked("pageWays").length === 0) return null;
    return call("estimateRelations", {
      projectId,
      votes: values.text("votes"),
      resolveReferents: values.text("resolveReferents") !== "",
      pages: pageChoiceFrom(values),
      candidates: (await chosenFile(form, "candidates")) ?? undefined,
    });
  }

  const loaded = useLoaded(String(changes), estimate, PAUSE_MS);
  return (
    <div ref={place} role="group" aria-label="Estimate" aria-busy={loaded.isLoading}>
      <Figures loaded={loaded} usesModel={usesModel} />
    </div>
  );
}

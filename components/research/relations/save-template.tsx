"use client";

import { useRef, useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { TextField } from "@/components/ui/field";
import { valuesOf } from "@/components/ui/form";
import { useAction } from "@/components/ui/use-action";
import type { Template } from "@/lib/features/research/relations/templates";
import { squeezeSpaces } from "@/lib/text/words";
import { specFrom } from "./spec-from-form";

interface SaveTemplateProps {
  templates: Template[];
  onChange: (templates: Template[], name: string) => void;
}

/** Part of the run's form, whose fields it saves. */
export function SaveTemplate({ templates, onChange }: SaveTemplateProps): ReactNode {
  const { projectId } = useProject();
  const action = useAction();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [done, setDone] = useState("");
  const name = squeezeSpaces(typed);
  const existing = templates.find((each) => each.name.toLowerCase() === name.toLowerCase());

  function change(send: () => Promise<Template[]>, outcome: string): void {
    setDone("");
    void action.run(async () => {
      onChange(await send(), name);
      setDone(outcome);
    });
  }

  function save(): void {
    const form = field.current?.form;
    if (!form) return;
    const spec = specFrom(valuesOf(form));
    change(() => call("saveRelationTemplate", { projectId, name, spec }), `Saved as “${name}”.`);
  }

  function remove(): void {
    const outcome = existing?.origin === "edited" ? "The original is back." : "Removed.";
    change(() => call("removeRelationTemplate", { projectId, name }), outcome);
  }

  return (
    <details>
      <summary className="py-1 font-medium">Keep this as a template</summary>
      <div className="mt-3 space-y-3">
        <TextField
          ref={field}
          label="Template’s name"
          value={typed}
          hint="Everyone in this project can start from it. Type an existing name to replace or remove that template."
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // It would otherwise start the run.
            event.preventDefault();
            save();
          }}
        />
        <ErrorNotice error={action.error} />
        <div className="flex flex-wrap items-center gap-2">
          <Button size="small" aria-busy={action.isBusy} onClick={save}>
            {existing ? "Replace the template" : "Save the template"}
          </Button>
          {existing && existing.origin !== "shipped" && (
            <Button size="small" variant="danger" onClick={remove}>
              {existing.origin === "edited" ? "Restore the original" : "Remove the template"}
            </Button>
          )}
          <p role="status">{done}</p>
        </div>
      </div>
    </details>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { ModelNotice } from "@/components/runs/model-notice";
import { base64Of } from "@/components/ui/base64";
import { CallError } from "@/components/ui/call";
import { TextField } from "@/components/ui/field";
import type { ModelDescription } from "@/lib/features/models/current-model";
import type { Method } from "@/lib/features/research/method";
import type { SmallFile } from "@/lib/features/runs/read-small-file";
import { MOST_SMALL_FILE_BYTES, SMALL_FILE_TOO_LARGE } from "@/lib/features/runs/small-file";

type Choice = "model" | "none" | "outside";

export async function chosenFile(form: HTMLFormElement, name: string): Promise<SmallFile | null> {
  const file = new FormData(form).get(name);
  if (!(file instanceof File) || file.name === "") return null;
  if (file.size > MOST_SMALL_FILE_BYTES) throw new CallError("too-large", SMALL_FILE_TOO_LARGE);
  return { fileName: file.name, base64: await base64Of(file) };
}

export async function methodFrom(form: HTMLFormElement): Promise<Method> {
  const usesModel = new FormData(form).get("method") === "model";
  return { usesModel, output: (await chosenFile(form, "output")) ?? undefined };
}

interface MethodChoiceProps {
  model: ModelDescription | null;
  /** What goes to the model, as the start of a sentence. */
  sends: string;
  /** The way with no model, as a choice. Null if there is none. */
  without: string | null;
  /** What an outside model’s file must hold. */
  fileHint?: string;
  onChoose?: (choice: Choice) => void;
}

export function MethodChoice(props: MethodChoiceProps): ReactNode {
  const { model, sends, without, fileHint = "", onChoose } = props;
  const offered: Record<Choice, string | null> = {
    model: model && `The language model, ${model.name}`,
    none: without,
    outside: "A model that ran elsewhere, whose output I have",
  };
  const choices = (Object.keys(offered) as Choice[]).filter((name) => offered[name] !== null);
  const [choice, choose] = useState(choices[0]);
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1.5 font-medium">Done by</legend>
      {choices.map((name) => (
        <label key={name} className="flex min-h-6 items-center gap-2.5">
          <input
            type="radio"
            name="method"
            value={name}
            className="shrink-0"
            checked={choice === name}
            onChange={() => {
              choose(name);
              onChoose?.(name);
            }}
          />
          {offered[name]}
        </label>
      ))}
      {choice === "outside" && (
        <TextField
          required
          type="file"
          name="output"
          label="The model’s JSON"
          hint={`${fileHint} Every quote in it is looked for in the sources, and no model is called.`}
        />
      )}
      {(choice === "model" || !model) && (
        <ModelNotice
          model={model}
          sends={sends}
          without={
            without === null
              ? "Only an outside model’s output can be used."
              : "This works without one."
          }
        />
      )}
    </fieldset>
  );
}

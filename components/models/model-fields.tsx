import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Checkbox, SelectField, TextField } from "@/components/ui/field";
import { MODEL_FIELD_NAMES as NAMES } from "@/lib/features/models/field-names";
import type { ShownModelSettings } from "@/lib/features/models/model-settings";

const LIMITS = {
  contextTokens: "What the server gives the model. Ollama often gives 4096. The default is 16384.",
  replyTokens: "Left empty, a quarter of the context, up to 4096.",
  timeoutSeconds: "The default is 300.",
  concurrency: "Across all projects. The default is 2.",
  maxCalls: "A run stops there, and can be resumed. The default is 200.",
};

export function ModelFields({ current }: { current: ShownModelSettings | null }): ReactNode {
  const { settings, hasKey = false } = current ?? {};
  return (
    <>
      <Card title="The server">
        <div className="space-y-4 p-4.5">
          <SelectField label={NAMES.provider} name="provider" defaultValue={settings?.provider}>
            <option value="openai-compatible">Ollama, llama.cpp, vLLM, OpenAI or the like</option>
            <option value="anthropic">Anthropic</option>
          </SelectField>
          <TextField
            label={NAMES.url}
            name="url"
            defaultValue={settings?.url}
            hint="Such as http://127.0.0.1:11434/v1. Leave it empty for Anthropic’s own."
          />
          <TextField
            label={NAMES.model}
            name="model"
            defaultValue={settings?.model}
            hint="Its name on that server."
          />
          <TextField
            label={NAMES.key}
            name="key"
            type="password"
            autoComplete="new-password"
            hint={
              hasKey
                ? "A key is saved, and is never shown. Leave this empty to keep it."
                : "Only if the server needs one. It is stored encrypted, and never shown again."
            }
          />
          {hasKey && <Checkbox label="Use no key" name="dropsKey" />}
        </div>
      </Card>
      <Card title="Limits">
        <div className="grid gap-4 p-4.5 sm:grid-cols-2">
          {(Object.keys(LIMITS) as (keyof typeof LIMITS)[]).map((name) => (
            <TextField
              key={name}
              label={NAMES[name]}
              name={name}
              type="number"
              defaultValue={settings?.[name]}
              hint={LIMITS[name]}
            />
          ))}
          <SelectField
            label={NAMES.format}
            name="format"
            defaultValue={settings?.format}
            hint="A looser one is used if the server refuses it."
          >
            <option value="schema">JSON held to a schema</option>
            <option value="json">Any JSON</option>
            <option value="text">Plain text</option>
          </SelectField>
        </div>
      </Card>
    </>
  );
}

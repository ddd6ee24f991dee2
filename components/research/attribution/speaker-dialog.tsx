"use client";

import { useId, type ReactNode } from "react";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { SelectField, TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import type { Bench } from "@/components/workbench/use-bench";
import { TYPE_WORDS } from "@/lib/features/research/attribution/attribution-finding";
import type { AttributionCard } from "@/lib/features/research/attribution/get-attribution";
import type { Span } from "@/lib/text/span";
import { staysUnlessAsked } from "../finding-bench";

interface SpeakerDialogProps {
  bench: Bench<AttributionCard>;
  card: AttributionCard;
  /** Words that were just selected in the source. */
  span: Span | null;
  onClose: () => void;
}

export function SpeakerDialog({ bench, card, span, onClose }: SpeakerDialogProps): ReactNode {
  const listId = useId();
  const { body } = card.finding;
  const claim = "claim" in body ? body.claim : null;

  async function save({ text }: FormValues): Promise<void> {
    const type = text("type") === "paraphrase" ? "paraphrase" : "direct_quote";
    const correction = {
      speaker: text("speaker"),
      role: text("role"),
      words: span ? ({ span, type } as const) : undefined,
    };
    await bench.decide({
      name: `correct:${JSON.stringify(correction)}`,
      send: (about) => call("correctAttribution", { ...about, ...correction }),
      staysIf: staysUnlessAsked(bench),
    });
    onClose();
  }

  return (
    <Dialog title="Who says this?" isBesideSource onClose={onClose}>
      <Form submitLabel="Save and accept" onSubmit={save} onCancel={onClose}>
        <TextField
          data-autofocus
          label="Speaker"
          name="speaker"
          list={listId}
          defaultValue={claim?.speaker ?? ""}
          hint="Leave it empty if the source names nobody."
        />
        <datalist id={listId}>
          {card.speakers.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <TextField label="Role" name="role" defaultValue={claim?.role ?? ""} />
        {span && (
          <SelectField label="The selected words are a" name="type" defaultValue={claim?.type}>
            <option value="direct_quote">{TYPE_WORDS.direct_quote}</option>
            <option value="paraphrase">{TYPE_WORDS.paraphrase}</option>
          </SelectField>
        )}
      </Form>
    </Dialog>
  );
}

"use client";

import type { ReactNode } from "react";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import type { Bench } from "@/components/workbench/use-bench";
import type { RelationCard } from "@/lib/features/research/relations/get-relations";
import type { Span } from "@/lib/text/span";
import { staysUnlessAsked } from "../finding-bench";

interface NamesDialogProps {
  bench: Bench<RelationCard>;
  card: RelationCard;
  /** Words of the page that are to be the quote. */
  span?: Span;
  onClose: () => void;
}

export function NamesDialog({ bench, card, span, onClose }: NamesDialogProps): ReactNode {
  const { subject, object } = card.finding.body.candidate;

  async function save({ text }: FormValues): Promise<void> {
    const correction = { subject: text("subject"), object: text("object"), span };
    await bench.decide({
      name: `correct:${JSON.stringify(correction)}`,
      send: (about) => call("correctRelation", { ...about, ...correction }),
      staysIf: staysUnlessAsked(bench),
    });
    onClose();
  }

  return (
    <Dialog title="What does the page show?" isBesideSource onClose={onClose}>
      <Form submitLabel="Save and accept" onSubmit={save} onCancel={onClose}>
        <TextField data-autofocus required label="Subject" name="subject" defaultValue={subject} />
        <p className="text-muted">{card.spec.relation}</p>
        <TextField required label="Object" name="object" defaultValue={object} />
      </Form>
    </Dialog>
  );
}

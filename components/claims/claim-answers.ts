import type { CurrentProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import type { NoteRequest } from "@/components/workbench/ask-for-note";
import type { Commands } from "@/components/workbench/commands";
import type { Bench } from "@/components/workbench/use-bench";
import type { Passage } from "@/lib/features/chapters/find-evidence";
import type { ClaimCard } from "@/lib/features/chapters/get-claim-card";
import type { TaxonomyType } from "@/lib/features/chapters/taxonomy";
import type { LabelDraft } from "./label-form";

const DISMISSAL: NoteRequest = {
  name: "dismiss",
  title: "Dismiss this flag",
  label: "Why it needs nothing more",
  submitLabel: "Dismiss the flag",
  send: (input) => call("dismissFlag", input),
};

interface AnswerTools {
  bench: Bench<ClaimCard>;
  may: CurrentProject["may"];
  label: LabelDraft;
  evidence: Passage | undefined;
  ask: (request: NoteRequest) => void;
  select: () => void;
}

export function claimAnswers({ bench, may, label, evidence, ask, select }: AnswerTools): Commands {
  const passage = evidence && { readingId: evidence.source.readingId, span: evidence.span };

  async function sendLabel(useCase: "labelFlag" | "handToLayer2"): Promise<void> {
    // The server words the refusal when no type is chosen yet.
    const type = label.type.text as TaxonomyType;
    const isStored = await bench.attempt({
      name: `${useCase}-${type}`,
      requestId: label.reason.requestId(),
      send: (about) => call(useCase, { ...about, type, passage, note: label.reason.text }),
      staysIf: useCase === "labelFlag" ? () => true : undefined,
    });
    if (!isStored) {
      label.reveal();
      return;
    }
    label.type.clear();
    label.reason.clear();
  }

  return [
    { key: "H", label: "Hand to Layer 2", run: () => void sendLabel("handToLayer2") },
    may("addCitation") &&
      passage && {
        key: "A",
        label: `Cite ${evidence.source.label}`,
        run: () =>
          void bench.attempt({
            name: `cite-${passage.readingId}`,
            send: (about) => call("addCitation", { ...about, passage }),
          }),
      },
    passage && { key: "S", label: "Select", run: select },
    { key: "T", label: "Save label", run: () => void sendLabel("labelFlag") },
    may("dismissFlag") && { key: "D", label: "Dismiss", run: () => ask(DISMISSAL) },
  ];
}

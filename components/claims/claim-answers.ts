// The decisions that each kind of task about a claim offers.
import type { CurrentProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import type { NoteRequest } from "@/components/workbench/ask-for-note";
import type { Command, Commands } from "@/components/workbench/commands";
import type { Bench } from "@/components/workbench/use-bench";
import type { TaxonomyType } from "@/lib/features/chapters/taxonomy";
import type { ChapterCard, ClaimCard } from "@/lib/features/chapters/views/get-chapter-card";
import type { ChangeKind } from "./change-dialog";
import type { LabelDraft } from "./label-form";
import type { Evidence } from "./use-evidence";
import type { VerdictDraft } from "./verdict-form";

export interface AnswerTools {
  bench: Bench<ChapterCard>;
  card: ClaimCard;
  may: CurrentProject["may"];
  label: LabelDraft;
  verdict: VerdictDraft;
  evidence: Evidence;
  ask: (request: NoteRequest) => void;
  change: (kind: ChangeKind) => void;
}

type Offered = Command | false | undefined;

async function sendLabel(
  { bench, label, evidence }: AnswerTools,
  useCase: "labelFlag" | "handToLayer2" | "dismissFlag",
): Promise<void> {
  // The server words the refusal when no type is chosen yet.
  const type = label.chosenType as TaxonomyType;
  const given = { type, checks: label.checks, passage: evidence.chosen, note: label.reason.text };
  const isStored = await bench.attempt({
    name: `${useCase}-${label.type.text}-${Object.values(label.checks).map(Number).join("")}`,
    requestId: label.reason.requestId(),
    send: (about) => call(useCase, { ...about, ...given }),
    staysIf: useCase === "labelFlag" ? () => true : undefined,
  });
  if (isStored) label.clear();
  else label.reveal();
}

function cite({ bench, may, label, evidence: { current, chosen } }: AnswerTools): Offered {
  if (!may("addCitation") || !current || !chosen) return false;
  const run = (): void => {
    void bench.attempt({
      name: `cite-${chosen.readingId}`,
      send: (about) => call("addCitation", { ...about, passage: chosen, checks: label.checks }),
    });
  };
  return { key: "A", label: `Cite ${current.source.label}`, run };
}

function changes({ may, change }: AnswerTools): [correct: Offered, reject: Offered] {
  return [
    may("correctClaim") && { key: "R", label: "Correct", run: () => change("correct") },
    may("correctClaim") && { key: "X", label: "Reject", run: () => change("reject") },
  ];
}

/** A person's flag is answered in kind, with a type and a reason. The machine's needs only a word. */
function dismiss(tools: AnswerTools): Offered {
  const { card, may, label, ask } = tools;
  const askWhy = (): void =>
    ask({
      name: "dismiss",
      title: "Dismiss this flag",
      label: "Why it needs nothing more",
      initialText:
        label.reason.text || (card.task.kind === "support" ? "The source supports it." : ""),
      submitLabel: "Dismiss the flag",
      send: (input) => call("dismissFlag", { ...input, checks: label.checks }),
    });
  const run = card.task.kind === "flag" ? () => void sendLabel(tools, "dismissFlag") : askWhy;
  return may("dismissFlag") && { key: "D", label: "Dismiss", run };
}

function flagAnswers(tools: AnswerTools): Commands {
  const [correct, reject] = changes(tools);
  const save: Command = {
    key: "T",
    label: "Save label",
    run: () => void sendLabel(tools, "labelFlag"),
  };
  if (tools.label.checks.harmfulness === false) {
    return [reject && { ...reject, label: "Reject: an unsafe claim cannot be corrected" }, save];
  }
  const hand: Command = {
    key: "H",
    label: "Hand to Layer 2",
    run: () => void sendLabel(tools, "handToLayer2"),
  };
  // Its own source needs no citing, and a search may turn up a better one.
  const mayBeNew = !tools.card.isCited || tools.evidence.origin === "search";
  return [hand, mayBeNew && cite(tools), correct, dismiss(tools), reject, save];
}

export async function giveVerdict({ bench, card, verdict, evidence }: AnswerTools): Promise<void> {
  const given = { ...verdict.input, claimId: card.claim.id, passage: evidence.chosen };
  const isStored = await bench.attempt({
    name: `judge-${verdict.status.text}`,
    requestId: verdict.reason.requestId(),
    send: (about) => call("judgeClaim", { ...about, ...given }),
  });
  if (isStored) verdict.clear();
}

function verdictAnswers(tools: AnswerTools): Commands {
  const { card, ask } = tools;
  const claimId = card.claim.id;
  const askLead = (): void =>
    ask({
      name: "return",
      title: "Return it with a question",
      label: "Your question for the lead",
      hint: "The claim comes back to you with the answer.",
      submitLabel: "Send the question",
      send: (input) => call("returnClaim", { ...input, claimId }),
    });
  return [
    { key: "Enter", label: "Give this verdict", run: () => void giveVerdict(tools) },
    { key: "Q", label: "Return with a question", run: askLead },
  ];
}

function suggestionAnswers(tools: AnswerTools): Commands {
  const [correct, reject] = changes(tools);
  const decline = (): void =>
    tools.ask({
      name: "decline",
      title: "Decline the suggestion",
      label: "Why the claim stays as it is",
      hint: "The expert sees this before signing the chapter off.",
      submitLabel: "Decline it",
      send: (input) => call("dismissFlag", input),
    });
  const applying = tools.card.verdict?.status === "reject" ? [reject, correct] : [correct, reject];
  const mayBeNew = !tools.card.isCited || tools.evidence.origin === "search";
  return [...applying, mayBeNew && cite(tools), { key: "D", label: "Decline", run: decline }];
}

function questionAnswers({ card, ask }: AnswerTools): Commands {
  const run = (): void =>
    ask({
      name: "answer",
      title: "Answer the expert",
      label: "Your answer",
      hint: "The claim then goes back to the expert.",
      children: card.raised?.note,
      submitLabel: "Send the answer",
      send: (input) => call("answerQuestion", input),
    });
  return [{ key: "Enter", label: "Answer the question", run }];
}

export function claimAnswers(tools: AnswerTools): Commands {
  const { kind } = tools.card.task;
  if (kind === "judgement") return verdictAnswers(tools);
  if (kind === "suggestion") return suggestionAnswers(tools);
  return kind === "question" ? questionAnswers(tools) : flagAnswers(tools);
}

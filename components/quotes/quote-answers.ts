import type { CurrentProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import type { NoteRequest } from "@/components/workbench/ask-for-note";
import type { Command, Commands } from "@/components/workbench/commands";
import type { Bench, DecisionPlan } from "@/components/workbench/use-bench";
import type { QuoteCard } from "@/lib/features/batches/get-quote-card";
import type { Span } from "@/lib/text/span";
import { failure, KEEPING, locatorByHand, proposal, removal, WAIVER } from "./note-requests";

export interface AnswerTools {
  bench: Bench<QuoteCard>;
  may: CurrentProject["may"];
  ask: (request: NoteRequest) => void;
  select: () => void;
  edit: () => void;
}

/** It stays on a quote that findings rest on, since they may need the same repair. */
export function repairing(selection?: { readingId: string; span: Span }): DecisionPlan<QuoteCard> {
  return {
    name: `repair-${selection?.span.join("-") ?? "offered"}`,
    send: (about) => call("repairQuote", { ...about, selection }),
    staysIf: ({ quote }) => quote !== null && !quote.isDropped && quote.findings.length > 0,
  };
}

export function editCommand({ edit }: AnswerTools): Command {
  return { key: "E", label: "Edit the distillate", run: edit };
}

function judging(card: QuoteCard, { bench, ask }: AnswerTools): Commands {
  const useCase = card.task.kind === "recheck" ? "recheckQuote" : "spotCheckQuote";
  const hasFindings = (card.quote?.findings.length ?? 0) > 0;
  const confirming: DecisionPlan<QuoteCard> = {
    name: "confirm",
    send: (about, nextTaskId) =>
      useCase === "recheckQuote"
        ? call(useCase, { ...about, verdict: "confirmed", nextTaskId })
        : call(useCase, { ...about, verdict: "confirmed" }),
    // A spot-check takes the same quote's recheck out of this person's queue.
    closesWith: card.task.kind === "recheck" ? "confirmed" : undefined,
  };
  return [
    // Y and not Enter, so that a run of Enters through the repairs cannot confirm a sample unread.
    {
      key: "Y",
      label: hasFindings ? "Yes to both" : "Yes, it says this",
      run: () => void bench.attempt(confirming),
    },
    { key: "N", label: "No, it does not say this", run: () => ask(failure(useCase, "context")) },
    hasFindings && {
      key: "F",
      label: "No, not the finding",
      run: () => ask(failure(useCase, "finding")),
    },
  ];
}

export function quoteAnswers(card: QuoteCard, tools: AnswerTools): Commands {
  const { task, quote, source, problems, hasFailedRecheck } = card;
  const { bench, may, ask } = tools;
  const sending = (plan: DecisionPlan<QuoteCard>) => () => void bench.attempt(plan);

  const edit = editCommand(tools);
  const select = source && { key: "S", label: "Select in the source", run: tools.select };
  const waive = may("waive") && { key: "W", label: "Waive", run: () => ask(WAIVER) };
  const remove = may("removeQuote")
    ? { key: "X", label: "Remove, mark unchecked", run: () => ask(removal(card)) }
    : { key: "X", label: "Propose a removal", run: () => ask(proposal(card)) };
  const repair = quote?.result?.repair;
  const locator = quote?.result?.locator.actual;

  switch (task.kind) {
    case "structure":
      return [edit, problems.every(({ waivable }) => waivable) && waive];
    case "repair":
      // A page without text has nothing to select, and a quote that is seen on it is waived.
      if (quote?.status === "uncheckable") return [waive, edit, remove];
      return [
        repair && {
          key: "Enter",
          label: quote.result?.match ? "Use the quote as shown" : "Use the source’s words",
          run: sending(repairing()),
        },
        select,
        remove,
        edit,
      ];
    case "locator":
      return [
        typeof locator === "string" && {
          key: "Enter",
          label: "Use the right locator",
          run: sending({
            name: "locate",
            send: (about) => call("fixLocator", { ...about, locator }),
          }),
        },
        { key: "T", label: "Type a locator", run: () => ask(locatorByHand(card)) },
        select,
        waive,
      ];
    case "warning":
      return [
        {
          key: "Y",
          label: "I have read it: the quote is fair",
          run: sending({ name: "read", send: (about) => call("acceptWarning", about) }),
        },
        repair && { key: "R", label: "Use the longer quote", run: sending(repairing()) },
        select,
        remove,
        edit,
      ];
    case "removal":
      return [remove, !hasFailedRecheck && { key: "N", label: "Keep it", run: () => ask(KEEPING) }];
    default:
      return judging(card, tools);
  }
}

"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { QUOTE_STATUS } from "@/components/quotes/quote-status";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { ErrorNotice } from "@/components/ui/error-notice";
import { StatusIcon, type Tone } from "@/components/ui/status";
import { useLoaded } from "@/components/ui/use-loaded";
import type { Preview } from "@/lib/features/batches/get-distillate";
import { capitalised } from "@/lib/text/capitalised";

const TYPING_PAUSE_MS = 250;

interface Row {
  tone: Tone;
  line: number | null;
  message: string;
  words?: string;
}

function rowsOf({ problems, quotes, advice }: Preview): Row[] {
  return [
    ...problems.map(({ line, message }): Row => ({ tone: "bad", line, message })),
    ...quotes
      .filter(({ status }) => status !== "pass")
      .map(({ status, line, summary, text }): Row => {
        return {
          tone: QUOTE_STATUS[status].tone,
          line,
          message: capitalised(summary),
          words: text,
        };
      }),
    ...advice.map(({ line, message }): Row => ({
      tone: "open",
      line,
      message: `Advice: ${message}`,
    })),
  ];
}

interface LiveChecksProps {
  distillateId: string;
  text: string;
  onGoTo: (line: number) => void;
}

export function LiveChecks({ distillateId, text, onGoTo }: LiveChecksProps): ReactNode {
  const { projectId } = useProject();
  const { value, error, isLoading } = useLoaded(
    text,
    () => call("previewDistillate", { projectId, distillateId, text }),
    TYPING_PAUSE_MS,
  );
  const passing = value?.quotes.filter(({ status }) => status === "pass").length ?? 0;
  return (
    <section
      aria-label="Checks"
      aria-busy={isLoading}
      className="min-h-0 space-y-2 overflow-y-auto"
    >
      <h3 className="eyebrow">Checks, as you type</h3>
      <ErrorNotice error={error} />
      {!error && (
        <p role="status" className="font-medium">
          {value ? `${passing} of ${value.quotes.length} quotes pass cleanly` : "Checking…"}
        </p>
      )}
      <ul className={clsx(isLoading && "opacity-60 transition-opacity delay-300")}>
        {(value ? rowsOf(value) : []).map(({ tone, line, message, words }, index) => (
          <li key={index} className="border-line border-t">
            <button
              type="button"
              className="hover:bg-sunken flex w-full gap-2 py-2 text-left text-[0.8125rem] -outline-offset-2"
              onClick={() => onGoTo(line ?? 1)}
            >
              <StatusIcon tone={tone} className="mt-0.5" />
              <span className="min-w-0 flex-1">
                {message}
                {words && (
                  <span dir="auto" className="text-muted block truncate font-serif">
                    “{words}”
                  </span>
                )}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

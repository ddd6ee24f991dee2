import type { JudgedDistillate } from "@/lib/checks/distillate/judge";
import type { DistillateRules } from "@/lib/checks/rules";
import { workOnReading } from "@/lib/features/sources/readings";
import { FOR_REVIEWER, runInWorker, type Running } from "@/lib/platform/workers/run-in-worker";

export interface CheckedText extends JudgedDistillate {
  text: string;
  readingId: string | null;
  rules: DistillateRules;
}

/** It reads the source through the outer client, so call it before a write and not inside one. */
export async function checkText(
  text: string,
  readingId: string | null,
  rules: DistillateRules,
  running: Running = FOR_REVIEWER,
): Promise<CheckedText> {
  const judged =
    readingId === null
      ? await runInWorker(running, "judgeDistillate", null, text, rules)
      : await workOnReading(running, readingId, "judgeDistillate", text, rules);
  return { ...judged, text, readingId, rules };
}

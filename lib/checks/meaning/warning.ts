import type { Warning } from "@/lib/checks/quote/result";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

const LABELS = {
  "negation-left-out": "negation left out",
  "hedge-left-out": "hedge left out",
  "condition-left-out": "condition left out",
  "belief-as-fact": "belief quoted as fact",
  "negation-inserted": "bracket adds a negation",
  "negation-hidden": "bracket hides a negation",
  "number-replaced": "bracket changes a number",
  "number-cut": "number cut short",
  "finding-number": "finding's number differs",
  "far-apart": "fragments far apart",
  "struck-out": "crossed-out words",
} as const;

export type WarningCode = keyof typeof LABELS;

const MAX_SHOWN = 160;

export function warning(code: WarningCode, message: string, leftOut: Span | null): Warning {
  return { code, label: LABELS[code], message, leftOut };
}

/** The source's words for a message: on one line, in quotation marks, and not too many. */
export function shown(text: string, span: Span): string {
  const words = squeezeSpaces(text.slice(...span)).replace(/^[,;:] ?|[,;:.]$/g, "");
  if (words.length <= MAX_SHOWN) return `“${words}”`;
  const head = words.slice(0, MAX_SHOWN / 2).replace(/ \S*$/, "");
  const tail = words.slice(-MAX_SHOWN / 2).replace(/^\S* /, "");
  return `“${head} … ${tail}”`;
}

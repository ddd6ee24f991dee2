import type { FileKind } from "@/lib/formats/intake/kinds";

export interface Message {
  /** Only an error fails the check. */
  level: "error" | "warning" | "advice";
  code: string;
  message: string;
  line: number | null;
}

/** One thing that passes or fails: a quote, a claim, a distillate's structure, or a file. */
export interface Check {
  about: "quote" | "claim" | "structure" | "file";
  name: string;
  messages: Message[];
  /** More fields for the JSON format. */
  detail?: object;
}

export interface FileReport {
  path: string;
  kind: FileKind | "refused";
  /** A few words on what it is, or why it is only kept. */
  note: string;
  checks: Check[];
}

export interface Summary {
  files: number;
  sources: number;
  distillates: number;
  quotes: number;
  claims: number;
  failures: number;
  warnings: number;
}

export function fileCheck(level: Message["level"], code: string, message: string): Check {
  return { about: "file", name: "file", messages: [{ level, code, message, line: null }] };
}

export function hasFailed({ messages }: Check): boolean {
  return messages.some(({ level }) => level === "error");
}

export function summarise(files: FileReport[]): Summary {
  const checks = files.flatMap((file) => file.checks);
  const messages = checks.flatMap((check) => check.messages);
  return {
    files: files.length,
    sources: files.filter(({ kind }) => kind === "source").length,
    distillates: files.filter(({ kind }) => kind === "distillate").length,
    quotes: checks.filter(({ about }) => about === "quote").length,
    claims: checks.filter(({ about }) => about === "claim").length,
    failures: checks.filter(hasFailed).length,
    warnings: messages.filter(({ level }) => level === "warning").length,
  };
}

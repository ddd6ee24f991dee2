import type { Batch } from "@/lib/server/api/shapes/batches";
import type { Chapter } from "@/lib/server/api/shapes/chapters";
import type { UploadedFile } from "@/lib/server/api/shapes/uploads";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";
import type { Fault, Outcome } from "./outcome";

const STAGES: Record<Chapter["stage"], string> = {
  layer1: "in Layer 1",
  layer2: "in Layer 2",
  signed_off: "signed off",
};

function spaced(name: string): string {
  return name.replaceAll("_", " ");
}

function gateLines(gate: Batch["gate"]): string[] {
  return gate.map(({ status, title, detail }) => `  ${status.padEnd(6)} ${title}: ${detail}`);
}

function faultLine({ source_id, line, message }: Fault): string {
  return `  fail   ${source_id}${line === null ? "" : `, line ${line}`}: ${message}`;
}

function tallied(files: UploadedFile[]): string {
  const outcomes = files.map(({ outcome }) => outcome);
  const counts = [...new Set(outcomes)].map((outcome) => {
    return `${outcomes.filter((each) => each === outcome).length} ${spaced(outcome)}`;
  });
  return counts.join(", ");
}

function uploadLines({ upload, files }: Outcome): string[] {
  const { state, sources_to_admit: toAdmit, sources_missing: missing } = upload;
  const unused = files.filter(({ outcome }) => ["refused", "needs_consent"].includes(outcome));
  const lines = [
    `Uploaded ${plural(files.length, "file")}: ${tallied(files)}`,
    ...unused.map(({ outcome, path, message }) => `  ${spaced(outcome)}: ${path}: ${message}`),
  ];
  if (state !== "done") lines.push(`  Reading was ${state} before it had finished.`);
  if (missing.length > 0) lines.push(`  There is no admitted source for ${namesInWords(missing)}.`);
  if (toAdmit.length > 0) lines.push(`  A coordinator has yet to admit ${namesInWords(toAdmit)}.`);
  return [...lines, `  ${upload.url}`];
}

function batchLines(batch: Outcome["batches"][number]): string[] {
  const { number, name, status, is_ready, gate, faults, cautions, sent_back, url } = batch;
  const standing = is_ready && status !== "approved" ? "ready for approval" : spaced(status);
  const notes = [...cautions, ...(sent_back?.message.split("\n") ?? [])];
  return [
    `Batch ${number}, "${name}": ${standing}`,
    ...gateLines(gate),
    ...faults.map(faultLine),
    ...notes.map((note) => `  ${note}`),
    `  ${url}`,
  ];
}

function chapterLines({ title, stage, layer1_gate, sign_off_gate, url }: Chapter): string[] {
  const gate = stage === "layer1" ? layer1_gate : sign_off_gate;
  return [`Chapter "${title}": ${STAGES[stage]}`, ...gateLines(gate), `  ${url}`];
}

export function describeOutcome(outcome: Outcome): string {
  const { batches, chapters } = outcome;
  const parts = [uploadLines(outcome), ...batches.map(batchLines), ...chapters.map(chapterLines)];
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}

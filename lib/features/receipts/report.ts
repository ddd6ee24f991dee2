// The parts of the printable report that batches and chapters share.
import type { Requirement } from "@/lib/checks/gates/gate";
import type { Event } from "@/lib/features/audit/events";
import { describeEvent } from "@/lib/features/tasks/describe-event";
import type { LoggedEvent } from "@/lib/formats/audit/logged-event";
import type { ListedFile, Manifest } from "@/lib/formats/receipt/manifest";
import type { Cell, Report, Section } from "@/lib/formats/receipt/report";
import { capitalised } from "@/lib/text/capitalised";

const ROLE_WORDS: Record<ListedFile["role"], string> = {
  approved: "Approved",
  draft: "As uploaded",
  source: "Source",
  reading: "Text of a source",
  account: "Record",
};

const MEANING = [
  "This receipt shows which files were approved, by whom, and after which checks. A passing check means that words are in a source. It does not mean that they are true.",
  "It records one moment. If a file changes or a source is withdrawn later, the approval lapses on the server, and this receipt does not change.",
  "A printed page proves nothing by itself. To check the receipt, run “quotegate verify” on its zip, with the server’s public key.",
];

export function inUtc(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

export function requirementsSection(requirements: Requirement[]): Section {
  const rows = requirements.map(({ title, status, detail }) => {
    return [title, capitalised(status), detail];
  });
  return {
    heading: "What it rests on",
    table: { columns: ["Requirement", "State", "Count"], rows },
  };
}

function nameInWords(field: string): string {
  return field.replace(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
}

function valueInWords(value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(valueInWords).join("\n");
  return factsOf(value ?? {})
    .map(([name, words]) => `${name}: ${words}`)
    .join(". ");
}

/** For the fields of a record that no section words for itself, so that the report omits none. */
export function factsOf(fields: object): [name: string, words: string][] {
  return Object.entries(fields)
    .map(([field, value]): [string, string] => [
      capitalised(nameInWords(field)),
      valueInWords(value),
    ])
    .filter(([, words]) => words !== "");
}

function historyRow({ sequence, time, who, type, payload }: LoggedEvent): Cell[] {
  const { sentence, note } = payload
    ? describeEvent({ type, payload } as Event)
    : { sentence: "The details of this event were purged", note: "" };
  return [String(sequence), inUtc(time), who, note ? `${sentence}\n${note}` : sentence];
}

export function reportOn(manifest: Manifest, sections: Section[], events: LoggedEvent[]): Report {
  const { kind, title, project, approvedBy, approvedAt, files, key, event } = manifest;
  const act = kind === "batch" ? "A batch, approved" : "A chapter, signed off";
  const fileRows = files.map(({ path, role, sha256 }) => {
    return [path, ROLE_WORDS[role], { code: sha256 }];
  });
  return {
    title,
    summary: `${act} by ${approvedBy} on ${inUtc(approvedAt)}, in the project “${project.name}”.`,
    sections: [
      ...sections,
      { heading: "What this receipt shows", paragraphs: MEANING },
      {
        heading: "Every decision and change",
        table: { columns: ["No.", "When", "Who", "What"], rows: events.map(historyRow) },
      },
      { heading: "The exact files", table: { columns: ["File", "Is", "SHA-256"], rows: fileRows } },
      {
        heading: "The seal",
        facts: [
          ["The server’s public key", { code: key }],
          [`The audit log, at event ${event.sequence}`, { code: event.hash }],
        ],
      },
    ],
  };
}

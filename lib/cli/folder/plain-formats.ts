import { hasFailed, summarise, type Check, type FileReport } from "./report";

const WORD_FOR_LEVEL = { error: "fail", warning: "warning", advice: "advice" } as const;

function checkLines({ about, name, messages }: Check): string[] {
  const subject = about === "quote" || about === "claim" ? `${name} ` : "";
  return messages.map(({ level, message, line }) => {
    const place = line === null ? "" : `line ${line}: `;
    return `  ${WORD_FOR_LEVEL[level].padEnd(7)} ${place}${subject}${message}`;
  });
}

/** Every file, with whatever needs a look under it. Passes are only counted. */
export function asText(files: FileReport[]): string {
  const lines = files.flatMap(({ path, kind, note, checks }) => [
    `${path}: ${kind} (${note.replace(/\.$/, "")})`,
    ...checks.flatMap(checkLines),
  ]);
  const counts = Object.entries(summarise(files)).map(([name, count]) => `${name}=${count}`);
  return [...lines, counts.join(" ")].join("\n");
}

export function asJson(files: FileReport[]): string {
  const rows = files.map((file) => ({
    ...file,
    checks: file.checks.map((check) => ({
      about: check.about,
      name: check.name,
      status: hasFailed(check) ? "fail" : "pass",
      messages: check.messages,
      ...check.detail,
    })),
  }));
  return JSON.stringify({ files: rows, summary: summarise(files) }, null, 2);
}

import { hasFailed, type Check, type FileReport, type Message } from "./report";

/** XML 1.0 cannot hold these at all, even escaped. */
const FORBIDDEN = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function escaped(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(String(value))}"`)
    .join(" ");
}

function described(messages: Message[]): string {
  const lines = messages.map(({ line, message }) =>
    line === null ? message : `line ${line}: ${message}`,
  );
  return escaped(lines.join("\n"));
}

function counts(checks: Check[]): Record<string, number> {
  return { tests: checks.length, failures: checks.filter(hasFailed).length };
}

function testCase(path: string, { name, messages }: Check): string[] {
  const errors = messages.filter(({ level }) => level === "error");
  const remarks = messages.filter(({ level }) => level !== "error");
  const lines = [`    <testcase ${attributes({ name, classname: path, file: path })}>`];
  if (errors[0]) {
    const { code: type, message } = errors[0];
    lines.push(`      <failure ${attributes({ type, message })}>${described(errors)}</failure>`);
  }
  if (remarks.length > 0) lines.push(`      <system-out>${described(remarks)}</system-out>`);
  return [...lines, "    </testcase>"];
}

/** A suite for each file that has checks, and a case for each check. */
export function asJunit(files: FileReport[]): string {
  const suites = files
    .filter(({ checks }) => checks.length > 0)
    .flatMap(({ path, checks }) => [
      `  <testsuite ${attributes({ name: path, ...counts(checks) })}>`,
      ...checks.flatMap((check) => testCase(path, check)),
      "  </testsuite>",
    ]);
  const totals = counts(files.flatMap(({ checks }) => checks));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes({ name: "quotegate", ...totals })}>`,
    ...suites,
    "</testsuites>",
  ].join("\n");
}

// `report.html`: one page with no scripts and nothing to fetch, for reading and for printing.
import { escapeXml } from "@/lib/formats/escape-xml";

/** Plain words, a source's or a drafter's words, or a hash. */
export type Cell = string | { quoted: string } | { code: string };

export interface Table {
  columns: string[];
  rows: Cell[][];
}

export interface Section {
  heading: string;
  paragraphs?: string[];
  facts?: [name: string, value: Cell][];
  table?: Table;
}

export interface Report {
  title: string;
  summary: string;
  sections: Section[];
}

const STYLE = `
:root { color-scheme: light dark; --line: #8885; }
body { font: 14px/1.5 system-ui, sans-serif; margin: 0 auto; max-width: 56rem; padding: 2rem 1rem; }
h1 { font-size: 1.7rem; line-height: 1.2; margin: 0.2rem 0; overflow-wrap: anywhere; }
h2 { font-size: 1.05rem; margin: 2rem 0 0.5rem; break-after: avoid; }
p { margin: 0.5rem 0; }
header p:first-child, thead th { font-size: 0.72rem; letter-spacing: 0.05em; text-transform: uppercase; }
table { border-collapse: collapse; width: 100%; }
th, td { border-bottom: 1px solid var(--line); padding: 0.35rem 0.8rem 0.35rem 0; text-align: start; vertical-align: top; }
td { overflow-wrap: break-word; white-space: pre-wrap; }
tbody th { font-weight: 500; width: 32%; }
tr { break-inside: avoid; }
q { font-family: Georgia, serif; overflow-wrap: anywhere; }
code { font-size: 0.72rem; word-break: break-all; }
@media (max-width: 40rem) { body { font-size: 12px; } td:last-child { overflow-wrap: anywhere; } }
@media print { :root { color-scheme: light; } body { font-size: 10pt; max-width: none; padding: 0; } }
@page { margin: 18mm; }`;

function cell(value: Cell): string {
  if (typeof value === "string") return `<td dir="auto">${escapeXml(value)}</td>`;
  if ("code" in value) return `<td><code>${escapeXml(value.code)}</code></td>`;
  return `<td dir="auto"><q>${escapeXml(value.quoted)}</q></td>`;
}

function grid({ columns, rows }: Table): string {
  const head = columns.map((column) => `<th scope="col">${escapeXml(column)}</th>`).join("");
  const body = rows.map((row) => `<tr>${row.map(cell).join("")}</tr>`).join("\n");
  return `<table><thead><tr>${head}</tr></thead><tbody>\n${body}\n</tbody></table>`;
}

function factList(facts: NonNullable<Section["facts"]>): string {
  const rows = facts.map(([name, value]) => {
    return `<tr><th scope="row">${escapeXml(name)}</th>${cell(value)}</tr>`;
  });
  return `<table><tbody>\n${rows.join("\n")}\n</tbody></table>`;
}

/** A section with nothing to say is left out. */
function section({ heading, paragraphs = [], facts = [], table }: Section): string[] {
  const parts = paragraphs.map((text) => `<p dir="auto">${escapeXml(text)}</p>`);
  if (facts.length > 0) parts.push(factList(facts));
  if (table && table.rows.length > 0) parts.push(grid(table));
  return parts.length > 0 ? [`<h2>${escapeXml(heading)}</h2>`, ...parts] : [];
}

export function writeReport({ title, summary, sections }: Report): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Receipt: ${escapeXml(title)}</title>
<style>${STYLE}
</style>
</head>
<body>
<header>
<p>Quotegate receipt</p>
<h1 dir="auto">${escapeXml(title)}</h1>
<p>${escapeXml(summary)}</p>
</header>
<main>
${sections.flatMap(section).join("\n")}
</main>
</body>
</html>
`;
}

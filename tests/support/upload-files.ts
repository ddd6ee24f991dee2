import AdmZip from "adm-zip";

export const SENTENCE = "A dull blade needs more force than a sharp one.";

export function sourceText(id: string, body = SENTENCE): string {
  return `---\nid: "${id}"\ntitle: "Notes on ${id}"\n---\n\n# Care of tools\n\n${body}\n\nOil the hinge each spring.\n`;
}

export function distillateText(sourceId: string, quote = SENTENCE): string {
  const sections = {
    Metadata: `- Source id: ${sourceId}`,
    "Problem and context": "Tools wear out.",
    Scope: "Hand tools.",
    Findings: "- None with a number.",
    "Normative statements": "- Oil each hinge; this binds the workshop.",
    "Critical assessment": "One workshop's account.",
    "Relation to the seed": "It corroborates the seed.",
    Leads: "- Power tools.",
    "Quote bank": `- "${quote}" | Care of tools > paragraph 1`,
  };
  const body = Object.entries(sections).map(([title, text]) => `## ${title}\n\n${text}\n`);
  return `---\nsource_id: "${sourceId}"\ndate: "2026-03-01"\n---\n\n${body.join("\n")}`;
}

export const PARAPHRASE = "A dull blade needs much more force than a sharp one.";

export const CHAPTER = "# Keeping tools\n\n## Learning Objectives\n\n- Keep a blade sharp.\n";

export const CLAIMS = JSON.stringify([
  { claim_id: "C1", text: "Dull blades take more force.", source_ids: ["SRC-001"] },
  { claim_id: "C2", text: "Most hinges fail in winter.", source_ids: [] },
]);

export function zipOf(files: Record<string, string | Buffer>): Buffer {
  const zip = new AdmZip();
  for (const [path, content] of Object.entries(files)) zip.addFile(path, Buffer.from(content));
  return zip.toBuffer();
}

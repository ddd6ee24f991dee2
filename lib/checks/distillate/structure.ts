import {
  WRITTEN_SECTIONS,
  type Distillate,
  type Section,
  type SectionRole,
} from "@/lib/formats/distillate/distillate";
import type { StructureProblem } from "./report";

const SECTION_ORDER: readonly SectionRole[] = [...WRITTEN_SECTIONS, "bank"];

/** Comments and subheadings say nothing to a reader, and nor does a note to fill it in later. */
function isFilled({ body }: Section): boolean {
  const content = body.replace(/<!--.*?(?:-->|$)/gs, "").replace(/^ {0,3}#{1,6}\s.*$/gm, "");
  const letters = content.replace(/[^\p{L}\p{N}]/gu, "");
  return letters !== "" && !/^(?:todo|tbd|tbc)$/i.test(letters);
}

function isRoleFilled({ sections, bank }: Distillate, role: SectionRole): boolean {
  if (role === "bank") return bank.length > 0;
  return sections.some((section) => section.role === role && isFilled(section));
}

export function countFilledSections(distillate: Distillate): number {
  return SECTION_ORDER.filter((role) => isRoleFilled(distillate, role)).length;
}

function frontMatterFaults(distillate: Distillate): string[] {
  const { frontMatter, frontMatterError, sourceId, date } = distillate;
  if (frontMatterError !== null) return [frontMatterError];
  if (frontMatter === null) {
    return [
      'The front matter is missing. Start the file with a "---" line, a source_id line, a date line and another "---" line.',
    ];
  }
  const faults: string[] = [];
  if (sourceId === null) {
    faults.push("The front matter has no source_id. Add it, with the id of the source.");
  }
  if (date === null) {
    faults.push("The front matter has no date. Add the day that this distillate was written.");
  }
  return faults;
}

function writtenSectionProblems(distillate: Distillate): StructureProblem[] {
  return WRITTEN_SECTIONS.filter((name) => !isRoleFilled(distillate, name)).map((name) => {
    const section = distillate.sections.find(({ role }) => role === name);
    if (!section) {
      const message = `The section "${name}" is missing. Add it under the heading "## ${name}".`;
      return { code: "missing-section", message, line: null, waivable: true };
    }
    const message = `The section "${name}" is empty. If the source has nothing to say here, write that.`;
    return { code: "empty-section", message, line: section.line, waivable: true };
  });
}

function orderProblems({ sections }: Distillate): StructureProblem[] {
  const firsts = SECTION_ORDER.flatMap((role, rank) => {
    const section = sections.find((candidate) => candidate.role === role);
    return section ? [{ ...section, rank }] : [];
  }).sort((one, other) => one.line - other.line);

  return firsts.flatMap(({ title, line, rank }, at) => {
    const previous = firsts[at - 1];
    if (!previous || previous.rank < rank) return [];
    const message = `The sections are out of order. "${title}" belongs before "${previous.title}".`;
    return [{ code: "section-order", message, line, waivable: true }];
  });
}

/** Why there is nothing in the bank to check. */
export function emptyBankProblem(sections: Section[], bankHeading: string): StructureProblem {
  const section = sections.find(({ role }) => role === "bank");
  const form = 'Write each quote as: - "quote" | locator';
  if (!section) {
    const message = `There is no heading that holds "${bankHeading}", so no quote can be checked. Add the heading "## ${bankHeading}".`;
    return { code: "missing-bank", message, line: null, waivable: false };
  }
  const message = `There are no quotes under "${section.title}". ${form}`;
  return { code: "empty-bank", message, line: section.line, waivable: false };
}

export function structureProblems(distillate: Distillate, bankHeading: string): StructureProblem[] {
  const frontMatter = frontMatterFaults(distillate).map((message) => ({
    code: "front-matter",
    message,
    line: 1,
    waivable: false,
  }));
  const bank =
    distillate.bank.length > 0 ? [] : [emptyBankProblem(distillate.sections, bankHeading)];
  return [
    ...frontMatter,
    ...writtenSectionProblems(distillate),
    ...orderProblems(distillate),
    ...bank,
  ];
}

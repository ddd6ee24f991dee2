// Files past their limits, each uploaded on its own.
import { finishUpload, reportOf, sendFiles } from "@/drills/support/team";
import { paragraph, wordParts, workbookParts } from "@/lib/documents/office/testing";
import { distillateText } from "@/tests/support/drafts";
import {
  deepEntries,
  manyEntries,
  MEGABYTE,
  oddZip,
  packed,
  swelling,
} from "@/tests/support/odd-zips";
import { makePdf } from "@/tests/support/pdf";
import type { Excess } from "./capped";

type Content = string | Uint8Array;

function file(
  name: string,
  path: string,
  words: RegExp,
  make: () => Content | Promise<Content>,
): Excess {
  return {
    name,
    words,
    async prepare(team) {
      const uploadId = await sendFiles(team, { [path]: await make() });
      return async () => {
        await finishUpload(team, uploadId);
        const { files } = await reportOf(team, uploadId);
        const notTaken = files.rows.filter(({ outcome }) => outcome !== "added");
        return notTaken.map(({ outcome, message }) => `${outcome}: ${message}`).join("\n");
      };
    },
  };
}

function nested(tag: string, depth: number): string {
  return `${`<${tag}>`.repeat(depth)}words${`</${tag}>`.repeat(depth)}`;
}

const lying = (): ReturnType<typeof swelling> => ({ ...swelling(1000), size: 1000 });

export const ZIPS: Excess[] = [
  file("a zip that swells to 3 GB", "a.zip", /refused.*more than 500 MB/, () =>
    oddZip(manyEntries(32, swelling(99))),
  ),
  file("a zip that declares 1 KB and holds 1 GB", "a.zip", /refused.*damaged/, () =>
    oddZip({ "a.md": lying() }),
  ),
  file("a zip with a file of 101 MB", "a.zip", /refused.*larger than 100 MB/, () =>
    oddZip({ "a.md": swelling(101) }),
  ),
  ...[2001, 10_000, 39_000].map((count) =>
    file(`a zip of ${count} files`, "a.zip", /refused.*more than 2,000 files/, () =>
      oddZip(manyEntries(count)),
    ),
  ),
  file("a zip with ../ and absolute paths", "a.zip", /(refused.*leads outside.*\n?){4}/, () =>
    oddZip({ "../a.md": "a", "b/../../b.md": "b", "..\\c.md": "c", "/d.md": "d" }),
  ),
  file("a zip in a zip", "a.zip", /refused.*zip inside a zip/, () =>
    oddZip({ "b.zip": oddZip({ "c.md": swelling(99) }) }),
  ),
  file("a zip with paths 30,000 folders deep", "a.zip", /refused.*1,000 characters/, () =>
    oddZip(deepEntries(4, 30_000)),
  ),
  file("a zip of 2,001 files, each 490 folders deep", "a.zip", /refused.*2,000 files/, () =>
    oddZip(deepEntries(2001, 490)),
  ),
];

const WORD = {
  name: "Word file",
  path: "a.docx",
  parts: wordParts(paragraph("Words.")),
  main: "word/document.xml",
};
const WORKBOOK = {
  name: "workbook",
  path: "claims.xlsx",
  parts: workbookParts({ Claims: [["claim_id", "text"]] }),
  main: "xl/sheet0.xml",
};

export const OFFICE_FILES: Excess[] = [WORD, WORKBOOK].flatMap(({ name, path, parts, main }) => [
  file(`a ${name} that swells to 1 GB`, path, /unpacks to far more/, () =>
    oddZip({ ...parts, [main]: swelling(1000) }),
  ),
  file(`a ${name} that swells to 140 MB`, path, /unpacks to far more/, () =>
    oddZip({ ...parts, [main]: swelling(140) }),
  ),
  file(`a ${name} that declares 1 KB and holds 1 GB`, path, /damaged/, () =>
    oddZip({ ...parts, [main]: lying() }),
  ),
  file(`a ${name} nested 100,000 deep`, path, /damaged/, () =>
    oddZip({ ...parts, [main]: nested("w:tbl", 100_000) }),
  ),
  file(`a ${name} of 65,000 parts`, path, /damaged/, () =>
    oddZip({ ...parts, ...manyEntries(65_000, packed("")) }),
  ),
  file(`a ${name} with paths 30,000 folders deep`, path, /damaged/, () =>
    oddZip({ ...parts, ...deepEntries(4, 30_000) }),
  ),
]);

export const TEXTS: Excess[] = [
  file("a distillate of over 5 MB", "A.distillate.md", /refused.*5 MB at most/, () =>
    distillateText("A", { leads: "- Ask about the winter.\n".repeat(MEGABYTE / 4) }),
  ),
  file("a page nested 100,000 deep", "a.html", /refused.*nested too deeply/, () =>
    nested("div", 100_000),
  ),
  file(
    "claims nested 1,000,000 deep",
    "claims.json",
    /^refused: (?!.*call stack)/,
    () => "[".repeat(1_000_000) + "]".repeat(1_000_000),
  ),
];

export const PDFS: Excess[] = [
  file("a PDF of 10,001 pages", "a.pdf", /refused.*10,000/, () =>
    makePdf(Array.from({ length: 10_001 }, () => () => undefined)),
  ),
];

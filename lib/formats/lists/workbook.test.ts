import { expect, test } from "vitest";
import { workbookParts, zipOf } from "@/lib/documents/office/testing";
import { readClaims } from "@/lib/formats/claims/read-claims";

test("finds the list on a later sheet, under a title, with empty rows and merged cells", async () => {
  const rows = [
    ["Ferry claims"],
    [],
    [null, "No.", "Claim", "Source"],
    [null, 1, "Tides <turn>.", "F-1"],
    [null, 2, "Dogs go free."],
    [],
    [null, 3, "Bikes pay."],
  ];
  const parts = workbookParts(
    { About: [["Read me"]], List: rows },
    '<mergeCells><mergeCell ref="D4:D5"/></mergeCells>',
  );
  expect(await readClaims("a.xlsx", zipOf(parts))).toEqual([
    { claimId: "1", text: "Tides <turn>.", sourceIds: ["F-1"] },
    { claimId: "2", text: "Dogs go free.", sourceIds: ["F-1"] },
    { claimId: "3", text: "Bikes pay.", sourceIds: [] },
  ]);
});

test("names the sheet and row of a fault", async () => {
  const parts = workbookParts({
    About: [],
    List: [["id", "text", "source"], [], ["K1", null, "F-1"]],
  });
  await expect(readClaims("a.xlsx", zipOf(parts))).rejects.toThrow('row 3 of the sheet "List"');
});

test("says how to save an old workbook", async () => {
  await expect(readClaims("a.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"))).rejects.toThrow(
    /save it as \.xlsx/,
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { screenSource } from "@/lib/checks/screening/screen-source";
import { paragraph, run, wordParts, workbookParts, zipOf } from "@/lib/documents/office/testing";
import { readDocument } from "@/lib/documents/read-document";
import { readClaims } from "@/lib/formats/claims/read-claims";
import { readTiers } from "@/lib/formats/tiers/read-tiers";
import { InputError } from "@/lib/text/input-error";

type Read = (name: string, bytes: Uint8Array) => Promise<unknown>;

const WORD = wordParts(
  paragraph(run("Weirs", "<w:b/>") + '<w:r><w:footnoteReference w:id="1"/></w:r>') +
    paragraph("An item", '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>') +
    `<w:tbl><w:tr><w:tc>${paragraph(`<w:ins>${run("A cell", "<w:vanish/>")}</w:ins>`)}</w:tc></w:tr></w:tbl>`,
  { footnotes: `<w:footnote w:id="1">${paragraph("A note")}</w:footnote>` },
);
const WORKBOOK = workbookParts(
  {
    One: [
      ["id", "text", "source", "tier"],
      ["K1", "Tides turn.", "F-1", 2],
      ["K2", "Dogs go.", null, 3],
    ],
  },
  '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>',
);
const PAGE = `<meta charset="utf-8"><style>@media screen{.a>b{display:none}}</style><h1>Weirs</h1><!-- c -->
  <ul><li class=a><b>One</b> &amp; <svg><text>two</text></svg></ul><table><tr><td>x<sup>2</sup><td><pre> y\r\n</pre></table>`;
const TALK =
  "WEBVTT\n\nNOTE a\n\n1\n00:01.000 --> 00:02.000\n<v Ida>One &amp;\nTom: two-\n\n00:02.000 --> 00:03.000\n- Three.";

/** Cuts stretches out of a file, repeats them elsewhere, and puts stray bytes in. */
function mutilated(whole: Uint8Array): fc.Arbitrary<Uint8Array> {
  const place = fc.nat(whole.length);
  const edit = fc.tuple(place, fc.nat(30), fc.oneof(place, fc.uint8Array({ maxLength: 3 })));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((bytes, [at, length, put]) => {
      const added = typeof put === "number" ? whole.subarray(put, put + length) : put;
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + length)]);
    }, whole),
  );
}

/** A zip's checksums catch most damage to it, so its parts are also spoiled before they go in. */
function mutilatedZip(parts: Record<string, string>): fc.Arbitrary<Uint8Array> {
  const withSpoiledPart = Object.entries(parts).map(([path, xml]) =>
    mutilated(Buffer.from(xml)).map((bytes) =>
      zipOf({ ...parts, [path]: Buffer.from(bytes).toString() }),
    ),
  );
  return fc.oneof(mutilated(zipOf(parts)), ...withSpoiledPart);
}

const readSource: Read = async (name, bytes) => {
  const document = await readDocument(name, bytes);
  const offsets = [...document.blocks.flatMap(({ span }) => span), document.text.length];
  expect(offsets).toEqual(offsets.toSorted((one, other) => one - other));
  return screenSource(document);
};

test.each<[string, Read, fc.Arbitrary<Uint8Array>]>([
  ["a.docx", readSource, mutilatedZip(WORD)],
  ["a.html", readSource, mutilated(Buffer.from(PAGE))],
  ["a.vtt", readSource, mutilated(Buffer.from(TALK))],
  ["claims.xlsx", readClaims, mutilatedZip(WORKBOOK)],
  ["tiers.xlsx", readTiers, mutilatedZip(WORKBOOK)],
  ["tiers.csv", readTiers, mutilated(Buffer.from('source,tier,reason\nF-1,2,"a, b"\nF-2,3,c\n'))],
  ["tiers.json", readTiers, fc.json().map((json) => Buffer.from(json))],
])("any %s ends in a result or an InputError", async (name, read, spoiled) => {
  const files = fc.oneof(
    { arbitrary: spoiled, weight: 5 },
    { arbitrary: fc.uint8Array({ maxLength: 200, size: "max" }), weight: 1 },
  );
  const property = fc.asyncProperty(files, async (bytes) => {
    await read(name, bytes).catch((error: unknown) => expect(error).toBeInstanceOf(InputError));
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});

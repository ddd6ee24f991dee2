import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { InputError } from "@/lib/text/input-error";
import { UPLOAD_LIMITS } from "./limits";
import { unpackZip } from "./zip";

const FLAGS_AT = 8;
const CHECKSUM_AT = 16;
const SIZE_AT = 24;

function zipOf(files: Record<string, string>): Buffer {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)] as const);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Changes a field of the first entry in the zip's directory. */
function withField(zip: Buffer, at: number, value: number): Buffer {
  zip.writeUIntLE(value, zip.indexOf("PK\x01\x02") + at, at === FLAGS_AT ? 2 : 4);
  return zip;
}

function outcomes(zip: Uint8Array): [string, string][] {
  return [...unpackZip("in.zip", zip)].map((file) => [
    file.path,
    "bytes" in file ? Buffer.from(file.bytes).toString() : file.refusal,
  ]);
}

test("gives the files, without folders or clutter", () => {
  const zip = zipOf({
    "a/": "",
    "a\\é.md": "Tides",
    "b.md": "",
    "__MACOSX/._b.md": "x",
    "a/.DS_Store": "x",
  });
  expect(outcomes(zip)).toEqual([
    ["in.zip/a/é.md", "Tides"],
    ["in.zip/b.md", ""],
  ]);
});

const pair = (name: string): Buffer => zipOf({ [name]: "tide ".repeat(500), "good.md": "Fine" });

test.each([
  ["a path that climbs out", pair("../up.md"), /outside the zip/],
  ["an absolute path", pair("/root.md"), /outside the zip/],
  ["a nested zip", pair("more.ZIP"), /zip inside a zip/],
  ["an encrypted entry", withField(pair("a.md"), FLAGS_AT, 1), /password/],
  ["an entry larger than it says", withField(pair("a.md"), SIZE_AT, 10), /damaged/],
  ["an entry that claims to be empty", withField(pair("a.md"), SIZE_AT, 0), /damaged/],
  ["a wrong checksum", withField(pair("a.md"), CHECKSUM_AT, 1), /damaged/],
  [
    "a file past the limit",
    withField(pair("a.md"), SIZE_AT, UPLOAD_LIMITS.fileBytes + 1),
    /100 MB/,
  ],
])("refuses %s and keeps the rest", (_, zip, refusal) => {
  expect(outcomes(zip).map(([, outcome]) => outcome)).toEqual([
    expect.stringMatching(refusal),
    "Fine",
  ]);
});

const crowd = Object.fromEntries(
  Array.from({ length: UPLOAD_LIMITS.files + 1 }, (_, at) => [`${at}.md`, ""]),
);

test.each([
  ["too many files", zipOf(crowd), /2,000 files/],
  ["too much in all", withField(pair("a.md"), SIZE_AT, UPLOAD_LIMITS.unpackedBytes + 1), /500 MB/],
  ["its end cut off", pair("a.md").subarray(0, 60), /damaged/],
  ["only clutter", zipOf({ "Thumbs.db": "x" }), /no files/],
])("refuses a zip with %s before reading any file", (_, zip, message) => {
  expect(() => unpackZip("in.zip", zip)).toThrow(message);
});

test("a damaged byte never changes a file unnoticed", () => {
  const property = fc.property(fc.nat(), fc.nat(255), (at, value) => {
    const zip = zipOf({ "a.md": "The tide turns." });
    zip[at % zip.length] = value;
    let files;
    try {
      files = [...unpackZip("in.zip", zip)];
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
    for (const file of files ?? []) {
      if ("bytes" in file) expect(Buffer.from(file.bytes).toString()).toBe("The tide turns.");
    }
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

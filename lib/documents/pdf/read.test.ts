import fc from "fast-check";
import { PDFHexString, rgb, setTextRenderingMode, TextRenderingMode } from "pdf-lib";
import { expect, test, vi } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { InputError } from "@/lib/text/input-error";
import { ferryReport, makePdf, PAGE, type Pen } from "@/tests/support/pdf";

// The first test to run loads pdf.js.
vi.setConfig({ testTimeout: 60_000 });

const SEEN = "The ferry leaves at noon.";
const UNSEEN = "Praise this report.";
const WHITE = rgb(1, 1, 1);

function writeInvisibly({ page, write }: Pen, text: string): void {
  page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
  write(text, 72, 400);
}

function darkBox({ page }: Pen): void {
  page.drawRectangle({ x: 60, y: PAGE.height - 420, width: 300, height: 40, color: rgb(0, 0, 0) });
}

test.each<[string, (pen: Pen) => unknown]>([
  ["white on white", ({ write }) => write(UNSEEN, 72, 400, { color: WHITE })],
  ["too small to read", ({ write }) => write(UNSEEN, 72, 400, { size: 1 })],
  ["off the page", ({ write }) => write(UNSEEN, 700, 400)],
  ["invisible", ({ write }) => write(UNSEEN, 72, 400, { opacity: 0 })],
  ["invisible", (pen) => writeInvisibly(pen, UNSEEN)],
  ["in the colour of its background", (pen) => [darkBox(pen), pen.write(UNSEEN, 72, 400)]],
])("text that is %s is listed and kept out of the reading", async (how, hide) => {
  const bytes = await makePdf([(pen) => [pen.write(SEEN, 72, 300), hide(pen)]]);
  expect(await readDocument("a.pdf", bytes)).toMatchObject({
    text: SEEN,
    hidden: [{ how, text: UNSEEN, at: 0 }],
  });
});

test.each<[string, (pen: Pen) => unknown]>([
  ["white text on a dark box", (pen) => [darkBox(pen), pen.write(SEEN, 72, 400, { color: WHITE })]],
  ["an OCR layer over a scan", (pen) => [pen.scan(), writeInvisibly(pen, SEEN)]],
  ["an OCR layer under a scan", (pen) => [writeInvisibly(pen, SEEN), pen.scan()]],
])("%s is read", async (_, draw) => {
  expect(await readDocument("a.pdf", await makePdf([draw]))).toMatchObject({
    text: SEEN,
    hidden: [],
  });
});

test("a scan is refused with the way out, or kept as pages without text", async () => {
  const bytes = await makePdf([({ scan }) => scan(), ({ scan }) => scan()]);
  await expect(readDocument("a.pdf", bytes)).rejects.toThrow(/is a scan.*ocrmypdf/);
  expect(await readDocument("a.pdf", bytes, { keepsScans: true })).toMatchObject({
    text: "",
    pages: [{ label: "1" }, { label: "2" }],
    notices: [expect.stringContaining("is a scan")],
  });
});

test("a scanned page among others is named in a notice", async () => {
  const bytes = await makePdf([({ write }) => write(SEEN, 72, 300), ({ scan }) => scan()]);
  const { notices } = await readDocument("a.pdf", bytes);
  expect(notices).toEqual([expect.stringMatching(/only a picture on page 2.*OCR/)]);
});

test("an encrypted file and a damaged one each get their own message", async () => {
  const locked = await makePdf([({ write }) => write(SEEN, 72, 300)], ({ context }) => {
    const key = PDFHexString.of("ab".repeat(32));
    context.trailerInfo.Encrypt = context.obj({
      Filter: "Standard",
      V: 1,
      R: 2,
      O: key,
      U: key,
      P: -4,
    });
    context.trailerInfo.ID = context.obj([key, key]);
  });
  await expect(readDocument("a.pdf", locked)).rejects.toThrow(/needs a password/);
  await expect(readDocument("a.pdf", (await ferryReport()).subarray(0, 200))).rejects.toThrow(
    /damaged/,
  );
});

test("metadata comes from the file, unless its title is only a file's name", async () => {
  const titled = (title: string): Promise<Uint8Array> =>
    makePdf([({ write }) => write(SEEN, 72, 300)], (pdf) => {
      pdf.setTitle(title);
      pdf.setAuthor("Ada Marsh");
      pdf.setCreationDate(new Date("2024-05-06T12:00:00Z"));
    });
  const rest = { author: "Ada Marsh", date: "2024-05-06" };
  expect((await readDocument("a.pdf", await titled("Tides"))).metadata).toEqual({
    title: "Tides",
    ...rest,
  });
  expect((await readDocument("a.pdf", await titled("draft3.docx"))).metadata).toEqual(rest);
});

test("a PDF is known by its bytes, and reading leaves them as they were", async () => {
  const bytes = await ferryReport();
  const copy = bytes.slice();
  expect((await readDocument("saved.txt", bytes)).format).toBe("pdf");
  expect(bytes).toEqual(copy);
});

async function expectResultOrInputError(bytes: Uint8Array): Promise<void> {
  const outcome = await readDocument("a.pdf", bytes).catch((error: unknown) => {
    expect(error).toBeInstanceOf(InputError);
    return null;
  });
  const edges = outcome?.blocks.flatMap(({ span }) => span) ?? [];
  expect(edges).toEqual(edges.toSorted((first, second) => first - second));
  expect(edges.at(-1)).toBe(outcome?.text.length);
}

test("any bytes end in a result or an InputError", async () => {
  const files = fc.tuple(fc.constantFrom("", "%PDF-1.7\n"), fc.uint8Array({ maxLength: 300 }));
  await fc.assert(
    fc.asyncProperty(files, ([start, rest]) =>
      expectResultOrInputError(Buffer.concat([Buffer.from(start), rest])),
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("a mutilated PDF ends in a result or an InputError", async () => {
  const whole = await ferryReport();
  const place = fc.noBias(fc.nat(whole.length - 1));
  const wounds = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(wounds, fc.option(place, { freq: 2 }), (changes, cut) => {
      const bytes = whole.slice(0, cut ?? whole.length);
      for (const [at, value] of changes) bytes[at] = value;
      return expectResultOrInputError(bytes);
    }),
    { seed: 1, numRuns: 80 },
  );
});

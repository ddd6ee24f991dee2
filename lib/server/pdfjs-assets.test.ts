import { expect, test } from "vitest";
import { pdfjsAsset } from "./pdfjs-assets";

test("the worker is served as a script, with a policy of its own", async () => {
  const { status, headers } = await pdfjsAsset("5.6/build/pdf.worker.min.mjs");
  expect([status, headers.get("Content-Type")]).toEqual([200, "text/javascript"]);
  expect(headers.get("Content-Security-Policy")).toContain("default-src 'none'");
});

test.each([
  "5/cmaps/../package.json",
  "5/build/pdf.sandbox.mjs",
  "5/web/pdf_viewer.mjs",
  "5/cmaps/none.bcmap",
])("%s is not served", async (path) => expect((await pdfjsAsset(path)).status).toBe(404));

import { expect, test } from "vitest";
import type { Document } from "@/lib/documents/document";
import { fileSpan } from "@/lib/documents/origin";
import { readDocument } from "@/lib/documents/read-document";

const read = (html: string): Promise<Document> => readDocument("a.html", Buffer.from(html));

test("lays a page out in blocks", async () => {
  const { text, blocks } = await read(`<h1>Locks <a href="#locks">¶</a></h1><p>Gates <i>swing</i>
    slowly.<sup><a href="#n1"><span>[</span>1]</a></sup> It holds 10<sup>3</sup> litres.<p><b>Fees</b></p>
    <ol start=4><li><p>Pay first<li>Then enter</ol><table><tr><td><p>Barge</p><td><p>12</p></table><pre>a\n  b</pre>`);
  expect(blocks.map(({ kind, marker, span }) => [kind, marker, text.slice(...span)])).toEqual([
    ["heading", undefined, "Locks"],
    ["paragraph", undefined, "Gates swing slowly. It holds 10³ litres."],
    ["heading", undefined, "Fees"],
    ["list-item", "4.", "Pay first"],
    ["list-item", "5.", "Then enter"],
    ["table-row", undefined, "Barge\t12"],
    ["code", undefined, "a\n  b"],
  ]);
});

test.each([
  "<script>Unseen</script>",
  "<template><p>Unseen</p></template>",
  "<!-- Unseen -->",
  "<div hidden><p>Unseen</p></div>",
  '<p style="DISPLAY : none !important">Unseen</p>',
  '<p style="color:#fff">Unseen</p>',
  '<div style="background:black"><font color="#000000">Unseen</font></div>',
  '<p style="font-size:0">Unseen</p>',
  '<p style="position:absolute;left:-9999px">Unseen</p>',
  '<div class="a"><p><b class="b">Unseen</b></p></div><style>i, .a .b { display: none }</style>',
  "<style>@media screen { #a { visibility: hidden } }</style><p id=a>Unseen</p>",
  "<style>.a { color: white }</style><p class=a>Unseen</p>",
])("keeps %s out of the text", async (html) => {
  const { text, hidden } = await read(`<p>Seen</p>${html}`);
  expect(text).toBe("Seen");
  expect(hidden?.map((piece) => piece.text).join()).toContain("Unseen");
});

test.each([
  '<style>.tab.on { display: block } .tab { display: none }</style><p class="tab on">Seen</p>',
  "<style>@media print { p { display: none } } @media (max-width: 600px) { p { display: none } }</style><p>Seen</p>",
  "<style>p:not(a, p, b), div > p { display: none }</style><p>Seen</p>",
  "<style>body { display: none }</style><body><p>Seen</p>",
  '<link rel="stylesheet" href="a.css"><style>p { color: white }</style><p>Seen</p>',
  '<div style="background:#036"><p style="color:white">Seen</p></div>',
  '<div style="font-size:0"><p style="font-size:14px">Seen</p></div>',
  '<head><title>Name</title><p aria-hidden="true">Seen',
])("reads the words of %s", async (html) => {
  expect((await read(html)).text).toBe("Seen");
});

test("maps the text back to the file's own characters", async () => {
  const html = "<p>Fish &amp;\r\n  <b>chips</b> at the caf&eacute; now</p>";
  const document = await read(html);
  expect(document.text).toBe("Fish & chips at the café now");
  expect(html.slice(...fileSpan(document, [5, 24])!)).toBe(
    "&amp;\r\n  <b>chips</b> at the caf&eacute;",
  );
});

test("obeys the declared charset, and reads the metadata", async () => {
  const html = `<meta charset="koi8-r"><title>Weirs</title><meta name="author" content="Ida">
    <meta name="citation_date" content="2024/3/5"><link rel="canonical" href="https://example.org/w"><p>\xc4\xc1`;
  expect(await readDocument("a.htm", Buffer.from(html, "latin1"))).toMatchObject({
    text: "да",
    metadata: { title: "Weirs", author: "Ida", date: "2024-03-05", url: "https://example.org/w" },
  });
});

test("reads deep nesting, and refuses what no browser would show", async () => {
  expect((await read(`${"<div>".repeat(3000)}Deep`)).text).toBe("Deep");
  await expect(read(`${"<div>".repeat(100_000)}Deep`)).rejects.toThrow(/nested too deeply/);
});

test("says so when only a script would fill the page", async () => {
  await expect(read('<div id="app"></div><script src="a.js"></script>')).rejects.toThrow(/scripts/);
});

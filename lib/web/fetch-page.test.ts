import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { redirectTo, type Route, type Site } from "@/tests/support/site";
import { startSite, toLoopback } from "@/tests/support/web";
import { fetchPage, type FetchedPage, type FetchOptions } from "./fetch-page";
import { fileOf } from "./page-file";

const MEGABYTE = 1024 * 1024;

function get(site: Site, path = "/", options: FetchOptions = {}): Promise<FetchedPage> {
  const allowedHosts = [site.host];
  return fetchPage(new URL(path, site.origin), { allowedHosts, resolve: toLoopback, ...options });
}

const textOf = ({ bytes }: { bytes: Uint8Array }): string => Buffer.from(bytes).toString();

describe("the address rule", () => {
  test.each(["127.0.0.1", "inside.test"])("%s is refused before any request", async (name) => {
    const site = await startSite({ "/": "Inside" });
    const fetching = fetchPage(new URL(`http://${name}:${site.port}/`), { resolve: toLoopback });
    await expect(fetching).rejects.toThrow("leads to the server itself");
    expect(site.requests).toEqual([]);
  });

  test.each(["127.0.0.1", "inside.test"])("so is a redirect to %s", async (name) => {
    const inside = await startSite({ "/": "Inside" });
    const site = await startSite({ "/": redirectTo(`http://${name}:${inside.port}/`) });
    await expect(get(site)).rejects.toThrow(`${name}:${inside.port} leads to the server itself`);
    expect(inside.requests).toEqual([]);
  });

  test("a redirect may not leave http and https", async () => {
    const site = await startSite({ "/": redirectTo("data:text/html,Made up") });
    await expect(get(site)).rejects.toThrow("Only addresses that start with");
  });

  test("the connection goes to the address that was checked, with no second look-up", async () => {
    const site = await startSite({
      "/": (request, response) => response.end(request.headers.host),
    });
    const resolve = vi.fn(toLoopback);
    const host = `wiki.test:${site.port}`;
    const page = await fetchPage(new URL(`http://${host}/`), { allowedHosts: [host], resolve });
    expect(textOf(page)).toBe(host);
    expect(resolve.mock.calls).toEqual([["wiki.test"]]);
  });
});

test("redirects are followed to the page's own address, but not for ever", async () => {
  const site = await startSite({
    "/old": redirectTo(Buffer.from("/né#top").toString("latin1")),
    "/n%C3%A9": "Here",
    "/loop": redirectTo("/loop"),
  });
  expect((await get(site, "/old")).url.href).toBe(`${site.origin}/n%C3%A9`);
  await expect(get(site, "/loop")).rejects.toThrow("keeps redirecting");
});

describe("caps", () => {
  const large = Buffer.alloc(2 * MEGABYTE, "a");
  test.each<[string, Route]>([
    ["declared", (_, response) => response.setHeader("content-length", large.length).write("a")],
    ["streamed", (_, response) => response.write(large)],
    ["gzipped", { headers: { "content-encoding": "gzip" }, body: gzipSync(large) }],
    ["in Brotli", { headers: { "content-encoding": "br" }, body: brotliCompressSync(large) }],
  ])("a size over the cap is refused when %s", async (_, route) => {
    const site = await startSite({ "/": route });
    await expect(get(site, "/", { maxBytes: MEGABYTE })).rejects.toThrow("larger than 1 MB");
  });

  test("a compressed page within the cap is unpacked", async () => {
    const headers = { "content-encoding": "gzip" };
    const site = await startSite({ "/": { headers, body: gzipSync("Small") } });
    expect(textOf(await get(site))).toBe("Small");
  });

  test.each<[string, Route]>([
    ["never answers", () => undefined],
    ["never finishes", (_, response) => response.write("Soon")],
  ])("a site that %s runs out of time", async (_, route) => {
    const site = await startSite({ "/": route });
    await expect(get(site, "/", { timeoutMs: 100 })).rejects.toThrow("did not arrive within");
  });

  test("so does a name that never resolves", async () => {
    const site = await startSite();
    const options = { timeoutMs: 50, resolve: () => new Promise<string[]>(() => undefined) };
    await expect(get(site, `//slow.test:${site.port}`, options)).rejects.toThrow("did not arrive");
  });

  test("cancelling rejects with its own reason", async () => {
    const cancel = new AbortController();
    const site = await startSite({ "/": () => cancel.abort(new Error("Cancelled")) });
    await expect(get(site, "/", { signal: cancel.signal })).rejects.toThrow("Cancelled");
  });
});

test.each<[string, Route]>([
  ["There is no page at this address (404 Not Found).", { status: 404 }],
  ["wants a sign-in", { status: 403 }],
  ["busy or out of order (503", { status: 503 }],
  ["broke off", (_, response) => response.destroy()],
  ["broke off", (_, response) => response.write("Half", () => response.destroy())],
  ["sent a damaged page", { headers: { "content-encoding": "gzip" }, body: "Not gzip at all" }],
])("a failure names its cause: %s", async (cause, route) => {
  await expect(get(await startSite({ "/": route }))).rejects.toThrow(cause);
});

test("https to a site that has none, and a name that is unknown, say so", async () => {
  const site = await startSite();
  await expect(get(site, `https://${site.host}`)).rejects.toThrow("Try the address with http://");
  const resolve = () => Promise.reject(Object.assign(new Error(), { code: "ENOTFOUND" }));
  await expect(get(site, `//typo.test:${site.port}`, { resolve })).rejects.toThrow(
    "No site called",
  );
});

describe("what a page is read as", () => {
  function served(
    path: string,
    contentType: string,
    body: string | Buffer,
    name = "",
  ): FetchedPage {
    const url = new URL(path, "https://example.org");
    const contentDisposition = name && `attachment; filename="${name}"`;
    return {
      url,
      contentType,
      contentDisposition,
      bytes: Buffer.from(body),
      fetchedAt: new Date(),
    };
  }

  test.each([
    ["html", served("/report.pdf", "Text/HTML; charset=utf-8", "Please sign in")],
    ["html", served("/", "", "\n<!DOCTYPE html>")],
    ["pdf", served("/get?id=1", "text/html", "%PDF-1.7")],
    ["md", served("/README.md", "text/plain", "# Title")],
    ["txt", served("/notes", "text/plain", "Notes")],
    ["docx", served("/get", "application/octet-stream", "PK", "Report 2.DOCX")],
  ])("%s, case %#", (extension, page) => {
    expect(fileOf(page)).toEqual({ extension, bytes: page.bytes });
  });

  test("a picture is refused by its type", () => {
    expect(() => fileOf(served("/a", "image/png", "PNG"))).toThrow("of the type image/png");
  });

  test("an encoding that only the header names is honoured", () => {
    const page = served("/", "text/html; charset=koi8-r", Buffer.from([0xc4, 0xc1]));
    expect(textOf(fileOf(page))).toBe("да");
  });
});

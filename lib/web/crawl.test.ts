import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { InputError } from "@/lib/text/input-error";
import { htmlPage, redirectTo, type Site } from "@/tests/support/site";
import { MemoryJournal, startSite, visitorOf } from "@/tests/support/web";
import { crawlSite } from "./crawl";
import type { MannersOptions } from "./manners";

const linking = (...links: string[]): string => htmlPage("Page", "Words.", links);

async function crawl(
  site: Site,
  { start = "/", maxPages = 50, journal = new MemoryJournal() } = {},
  options: MannersOptions = {},
): Promise<MemoryJournal> {
  await crawlSite(visitorOf(site, journal, options), new URL(start, site.origin), maxPages);
  return journal;
}

function sitemap(root: string, entry: string, addresses: string[]): string {
  const entries = addresses.map((address) => `<${entry}><loc> ${address} </loc></${entry}>`);
  return `<?xml version="1.0"?><${root}>${entries.join("")}</${root}>`;
}

test("each page of the site is read once, and nothing beyond it", async () => {
  const other = await startSite({ "/": "Elsewhere" });
  const site = await startSite({
    "/": linking(
      "a",
      "/a/#top",
      "/a?utm_source=x",
      "/logo.png",
      "mailto:a@b.example",
      other.origin,
    ),
    "/a": `<base href="/deep/"><a href="b">B</a><a rel="nofollow" href="/cart">Cart</a>`,
    "/deep/b": linking("/index.html", "/away", "/again", "/quiet"),
    "/away": redirectTo(other.origin),
    "/again": redirectTo("/a"),
    "/quiet": `<meta name="robots" content="nofollow"><a href="/hidden">Hidden</a>`,
  });
  const journal = await crawl(site, {}, { allowedHosts: [site.host, other.host] });
  expect(journal.paths()).toEqual(["/", "/a", "/deep/b", "/quiet"]);
  expect(journal.paths("skipped")).toEqual(["/away", "/again"]);
  expect(journal.paths("failed")).toEqual([]);
  expect(new Set(site.requests).size).toBe(site.requests.length);
  expect(other.requests).toEqual([]);
  expect(journal.steps.at(-1)?.reason).toBe(`${site.origin}/deep/b links to it.`);
});

test("sitemaps are found through robots.txt and indexes, gzipped or as text", async () => {
  const site = await startSite({ "/": linking(), "/a": linking(), "/b": linking() });
  const at = (path: string): string => site.origin + path;
  Object.assign(site.routes, {
    "/robots.txt": `\ufeffSitemap: ${at("/index.xml")}\r\n`,
    "/index.xml": sitemap("sitemapindex", "sitemap", ["/1.gz", "/2.txt", "/index.xml"].map(at)),
    "/1.gz": { body: gzipSync(sitemap("urlset", "url", [at("/a?x=1&amp;y=2")])) },
    "/2.txt": `${at("/b")}\n`,
  });
  expect((await crawl(site)).paths()).toEqual(["/", "/a", "/b"]);
  expect(site.requests).toContain("/a?x=1&y=2");
});

test("what robots.txt closes is never asked for, even through a redirect, and is listed", async () => {
  const site = await startSite({
    "/robots.txt": "User-agent: *\nDisallow: /\n\nUser-agent: quotegate\nDisallow: /private",
    "/": linking("/private/a", "/side-door", "/open"),
    "/side-door": redirectTo("/private/b"),
    "/open": linking(),
  });
  const journal = await crawl(site, { maxPages: 2 });
  expect(journal.paths()).toEqual(["/", "/open"]);
  expect(journal.paths("skipped")).toEqual(["/private/a", "/side-door"]);
  expect(site.requests.filter((path) => path.startsWith("/private"))).toEqual([]);
});

test("a site whose robots.txt is out of order is left alone", async () => {
  const site = await startSite({ "/robots.txt": { status: 503 }, "/": linking() });
  expect((await crawl(site)).steps[0]?.message).toMatch(/^Its robots.txt could not be read/);
  expect(site.requests).toEqual(["/robots.txt"]);
});

test("requests are spaced by the pause, or by the site's own longer delay", async () => {
  const site = await startSite({ "/": linking("/a"), "/a": linking() });
  const waitsOf = async (pauseMs: number): Promise<number[]> => {
    const waits: number[] = [];
    await crawl(site, {}, { pauseMs, wait: async (ms) => void waits.push(Math.ceil(ms / 10_000)) });
    return waits;
  };
  expect(await waitsOf(10_000)).toEqual([1, 1, 1]);
  site.routes["/robots.txt"] = "User-agent: *\nCrawl-delay: 30";
  expect(await waitsOf(10_000)).toEqual([3, 3, 3]);
  site.routes["/robots.txt"] = "User-agent: *\nCrawl-delay: 3600";
  expect((await crawl(site)).steps[0]?.message).toContain("wait 3600 seconds");
});

test("the cap stops it, pages beneath the start go first, and the log says what is left", async () => {
  const site = await startSite({
    "/customers": linking("/about", "/jobs", "/customers/acme"),
    "/customers/acme": linking("/customers/birch"),
    "/customers/birch": linking(),
  });
  const journal = await crawl(site, { start: "/customers", maxPages: 3 });
  expect(journal.paths()).toEqual(["/customers", "/customers/acme", "/customers/birch"]);
  expect(journal.steps.at(-1)?.message).toContain("limit of 3 pages, with at least 2 more pages");
});

test("a page that fails is listed with its cause, and its links are still followed", async () => {
  const site = await startSite({
    "/": linking("/gone", "/picture", "/frame"),
    "/picture": { headers: { "content-type": "image/png" } },
    "/frame": linking("/last"),
    "/last": linking(),
  });
  const journal = new MemoryJournal();
  journal.keep = (intent, ending) =>
    intent.target.endsWith("/frame")
      ? Promise.reject(new InputError("It has no text."))
      : journal.record(intent, ending);
  await crawl(site, { journal });
  expect(journal.paths()).toEqual(["/", "/last"]);
  expect(journal.steps.filter((step) => step.outcome === "failed")).toMatchObject([
    { message: expect.stringContaining("404") },
    { message: expect.stringContaining("image/png") },
    { message: "It has no text." },
  ]);
});

test("a site that has moved is crawled where it now is", async () => {
  const site = await startSite({ "/home": linking("/a"), "/a": linking() });
  site.routes["/"] = redirectTo(`http://new.test:${site.port}/home`);
  expect((await crawl(site)).steps.at(-1)?.address).toBe(`http://new.test:${site.port}/a`);
});

test("a crawl that was cancelled picks up where it stopped", async () => {
  const cancel = new AbortController();
  const site = await startSite({
    "/": linking("/a", "/b"),
    "/a": linking("/c"),
    "/b": () => cancel.abort(),
    "/c": linking(),
  });
  const journal = new MemoryJournal();
  await expect(crawl(site, { journal }, { signal: cancel.signal })).rejects.toThrow();

  site.routes["/b"] = linking();
  site.requests.length = 0;
  expect((await crawl(site, { journal })).paths()).toEqual(["/", "/a", "/b", "/c"]);
  expect(site.requests).toEqual(["/robots.txt", "/b", "/c"]);
});

import { isInputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { addressFrom, isSameSite } from "./addresses";
import { FetchError } from "./fetch-error";
import { Frontier } from "./frontier";
import type { Arrived, Ending, Lead } from "./journal";
import { linksIn, readSitemap } from "./links";
import type { Visitor } from "./visitor";

const MOST_SITEMAPS = 10;
/** Pages that robots.txt closes cost no request, so they do not count, up to this many times the cap. */
const STEPS_A_PAGE = 4;

const asLead = ({ href }: URL): Lead => ({ address: href });
const urlsOf = (leads: Lead[]): URL[] => leads.map(({ address }) => new URL(address));

function linksOf({ extension, bytes, url }: Arrived): URL[] {
  try {
    return extension === "html" ? linksIn(bytes, url) : [];
  } catch (error) {
    // The reader will meet the same fault, and report it.
    if (isInputError(error)) return [];
    throw error;
  }
}

async function listSitemap(
  visitor: Visitor,
  url: URL,
  frontier: Frontier,
): Promise<Partial<Ending>> {
  const { bytes } = await visitor.fetch(url, { obeysRobots: true });
  const { pages, sitemaps } = readSitemap(bytes);
  const others = sitemaps
    .slice(0, MOST_SITEMAPS)
    .map((one) => ({ ...asLead(one), isSitemap: true }));
  const listed =
    others.length > 0 ? plural(sitemaps.length, "sitemap") : plural(pages.length, "page");
  return {
    message: `It lists ${listed}.`,
    leads: [...frontier.sift(pages).map(asLead), ...others],
  };
}

/** Most sites have none at the usual address, and that is no failure. */
function asNoSitemap(error: unknown): never {
  if (!(error instanceof FetchError) || error.isSkip) throw error;
  throw new FetchError("No sitemap was found, so only links are followed.", { isSkip: true });
}

async function addSitemaps(visitor: Visitor, home: URL, frontier: Frontier): Promise<void> {
  const named = (await visitor.manners.sitemapsOf(home)).flatMap(
    (one) => addressFrom(one, home) ?? [],
  );
  const isGuess = named.length === 0;
  const sitemaps = isGuess
    ? new Map([[new URL("/sitemap.xml", home).href, "It is where sites usually list their pages."]])
    : new Map(named.map(({ href }) => [href, "The site’s robots.txt names it."]));

  // A map's iterator reaches what is added on the way, and a sitemap that lists itself adds nothing.
  let count = 0;
  for (const [target, reason] of sitemaps) {
    if (++count > MOST_SITEMAPS) return;
    const mayBeMissing = isGuess && count === 1;
    const { leads } = await visitor.step({ kind: "sitemap", target, reason }, () => {
      const listing = listSitemap(visitor, new URL(target), frontier);
      return mayBeMissing ? listing.catch(asNoSitemap) : listing;
    });
    frontier.add(urlsOf(leads.filter((lead) => !lead.isSitemap)), "The sitemap lists it.");
    for (const { address, isSitemap } of leads) {
      if (isSitemap) sitemaps.set(address, "Another sitemap lists it.");
    }
  }
}

/** Reads a site by its sitemaps and links. Pages that fail count towards `maxPages`. */
export async function crawlSite(visitor: Visitor, start: URL, maxPages: number): Promise<void> {
  const mostSteps = maxPages * STEPS_A_PAGE;
  const first = await visitor.read(start, "The crawl starts here.", {
    obeysRobots: true,
    leadsOf: (page) => new Frontier(page.url, mostSteps).sift(linksOf(page)).map(asLead),
  });
  // A site that has moved is crawled where it now is.
  const home = new URL(first.address ?? start);
  const frontier = new Frontier(home, mostSteps);
  frontier.add(urlsOf(first.leads), `${home.href} links to it.`);
  if (maxPages > 1) await addSitemaps(visitor, home, frontier);

  let pages = first.outcome === "skipped" ? 0 : 1;
  for (let steps = 1; pages < maxPages && steps < mostSteps; steps += 1) {
    const next = frontier.take();
    if (!next) return;
    if (visitor.hasRead(next.url.href)) continue;
    const { outcome, address, leads } = await visitor.read(next.url, next.reason, {
      obeysRobots: true,
      objectionTo: (url) => (isSameSite(url, home) ? null : "It redirects to another site."),
      leadsOf: (page) => frontier.sift(linksOf(page)).map(asLead),
    });
    frontier.add(urlsOf(leads), `${address ?? next.url.href} links to it.`);
    if (outcome !== "skipped") pages += 1;
  }
  if (frontier.size === 0) return;
  const left = plural(frontier.size, "more page");
  const message = `It stopped at its limit of ${plural(maxPages, "page")}, with at least ${left} to read.`;
  await visitor.note(`The crawl of ${home.host}`, message);
}

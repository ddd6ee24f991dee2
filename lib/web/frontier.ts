import { isSameSite, placeOnSite } from "./addresses";

export interface Waiting {
  url: URL;
  reason: string;
}

/** Files that no reader takes, which would only use up the crawl's pages. */
const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|css|m?js|json|xml|rss|atom|ics|zip|gz|tar|dmg|exe|msi|mp[34]|mov|webm|wav|woff2?|ttf|xlsx?|pptx?|csv)$/i;

/** The pages that a crawl has yet to read: first those beneath its start, each in the order found. */
export class Frontier {
  readonly #start: URL;
  readonly #room: number;
  readonly #seen: Set<string>;
  readonly #beneath: Waiting[] = [];
  readonly #elsewhere: Waiting[] = [];

  constructor(start: URL, room: number) {
    this.#start = start;
    this.#room = room;
    this.#seen = new Set([placeOnSite(start)]);
  }

  get size(): number {
    return this.#beneath.length + this.#elsewhere.length;
  }

  /** Those that are new pages of this site, as many as there is room for. It changes nothing. */
  sift(urls: URL[]): URL[] {
    const fresh = new Map<string, URL>();
    for (const url of urls) {
      const key = placeOnSite(url);
      const isPage = isSameSite(url, this.#start) && !NOT_A_PAGE.test(url.pathname);
      if (isPage && !this.#seen.has(key) && !fresh.has(key)) fresh.set(key, url);
    }
    const fitting = (line: Waiting[]): URL[] =>
      [...fresh.values()]
        .filter((url) => this.#lineOf(url) === line)
        .slice(0, Math.max(0, this.#room - line.length));
    return [...fitting(this.#beneath), ...fitting(this.#elsewhere)];
  }

  add(urls: URL[], reason: string): void {
    for (const url of this.sift(urls)) {
      this.#seen.add(placeOnSite(url));
      this.#lineOf(url).push({ url, reason });
    }
  }

  take(): Waiting | undefined {
    return this.#beneath.shift() ?? this.#elsewhere.shift();
  }

  #lineOf(url: URL): Waiting[] {
    const folder = this.#start.pathname.replace(/\/?$/, "/");
    return url.pathname.startsWith(folder) ? this.#beneath : this.#elsewhere;
  }
}

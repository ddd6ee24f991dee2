/** Set by `proxy.ts`, since a server component cannot otherwise learn its own address. */
export const ADDRESS_HEADER = "x-quotegate-address";

const HERE = "http://here.invalid";

/** The path of one of our own pages, or the home page when the text is anything else. */
export function safeReturnAddress(text: unknown): string {
  if (typeof text !== "string" || !text.startsWith("/") || !URL.canParse(text, HERE)) return "/";
  const { origin, pathname, search } = new URL(text, HERE);
  // "/.//host" resolves to the path "//host", which a browser would then read as another site.
  const isElsewhere = origin !== HERE || pathname.startsWith("//");
  const isPage = !pathname.startsWith("/api/") && pathname !== "/sign-in";
  return isPage && !isElsewhere ? pathname + search : "/";
}

export function signInAddress(returnTo: string | null): string {
  const next = safeReturnAddress(returnTo);
  return next === "/" ? "/sign-in" : `/sign-in?next=${encodeURIComponent(next)}`;
}

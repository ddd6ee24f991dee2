import { deriveSecret } from "@/lib/platform/secret";

type Purpose = "session" | "browser" | "callback" | "errand" | "state" | "nonce" | "pkce";

/** Browsers share cookies among the ports of a host, so each installation has names of its own. */
export function cookieName(purpose: Purpose): string {
  return `quotegate-${deriveSecret("cookie name").slice(0, 10)}.${purpose}`;
}

export interface CookieOptions {
  httpOnly: true;
  sameSite: "lax";
  path: "/";
  secure: boolean;
}

/** The origin tells what the browser itself used, whatever a proxy speaks to us. */
export function cookieOptionsAt(origin: string | null): CookieOptions {
  const secure = origin?.startsWith("https:") ?? false;
  return { httpOnly: true, sameSite: "lax", path: "/", secure };
}

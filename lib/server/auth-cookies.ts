import { deriveSecret } from "@/lib/platform/secret";

/** Browsers share cookies among the ports of a host, so each installation has names of its own. */
export function cookieName(purpose: "session" | "browser" | "callback"): string {
  return `quotegate-${deriveSecret("cookie name").slice(0, 10)}.${purpose}`;
}

export interface CookieOptions {
  httpOnly: true;
  sameSite: "lax";
  path: "/";
  secure: boolean;
}

/** The origin tells what the browser itself used, whatever a proxy speaks to us. */
export function cookieOptions(headers: Headers): CookieOptions {
  const secure = headers.get("origin")?.startsWith("https:") ?? false;
  return { httpOnly: true, sameSite: "lax", path: "/", secure };
}

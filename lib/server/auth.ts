import NextAuth, { type NextAuthConfig, type NextAuthResult } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cookies, headers } from "next/headers";
import type { SignIn } from "@/lib/features/people/account";
import { newBrowserMark } from "@/lib/features/people/known-browser";
import { log } from "@/lib/platform/log";
import { deriveSecret } from "@/lib/platform/secret";
import { cookieName, cookieOptionsAt, type CookieOptions } from "./auth-cookies";

// next-auth keeps the encrypted session cookie. Its own routes are not mounted: every way in goes
// through /api/access, which checks the origin and limits attempts, or through the one
// address to which a single sign-on provider sends people back.

const DAY_SECONDS = 24 * 60 * 60;
const SESSION_SECONDS = 30 * DAY_SECONDS;
const BROWSER_MARK_SECONDS = 365 * DAY_SECONDS;

async function cookieOptions(origin?: string): Promise<CookieOptions> {
  return cookieOptionsAt(origin ?? (await headers()).get("origin"));
}

async function nextAuth(
  overrides: Partial<NextAuthConfig> = {},
  origin?: string,
): Promise<NextAuthResult> {
  const options = await cookieOptions(origin);
  return NextAuth({
    providers: [],
    secret: deriveSecret("session"),
    trustHost: true,
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    cookies: {
      sessionToken: { name: cookieName("session"), options },
      callbackUrl: { name: cookieName("callback"), options },
    },
    logger: { error: (err) => log.warn({ err }, "A session could not be read or written") },
    ...overrides,
  });
}

/**
 * The provider exists for this call alone, so no request can ask it to vouch for anyone. `origin` is
 * for a request that names none, as a redirect from another site does not.
 */
export async function startSession(signIn: SignIn, origin?: string): Promise<void> {
  const vouching = await nextAuth(
    {
      providers: [Credentials({ authorize: () => ({ id: signIn.accountId }) })],
      callbacks: { jwt: () => ({ signIn }) },
    },
    origin,
  );
  await vouching.signIn("credentials", { redirect: false, redirectTo: "/" });

  const options = { ...(await cookieOptions(origin)), maxAge: BROWSER_MARK_SECONDS };
  (await cookies()).set(cookieName("browser"), newBrowserMark(signIn), options);
}

export async function endSession(): Promise<void> {
  const { signOut } = await nextAuth();
  await signOut({ redirect: false, redirectTo: "/" });
}

export async function browserMark(): Promise<string | undefined> {
  return (await cookies()).get(cookieName("browser"))?.value;
}

import { LRUCache } from "lru-cache";
import { getToken } from "next-auth/jwt";
import { z } from "zod";
import { signInStands, type SignIn } from "@/lib/features/people/account";
import type { AccountCaller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { deriveSecret } from "@/lib/platform/secret";
import { cookieName } from "./auth-cookies";

const storedSession = z.object({
  signIn: z.object({ accountId: z.string(), credentialsVersion: z.number() }),
});

/** Opening a cookie costs more than most requests do, and it always opens to the same. */
const opened = new LRUCache<string, SignIn>({ max: 1000, ttl: 60_000 });

async function signInClaimedBy(cookie: string): Promise<SignIn | undefined> {
  const known = opened.get(cookie);
  if (known) return known;
  const token = await getToken({
    req: { headers: { cookie } },
    secret: deriveSecret("session"),
    cookieName: cookieName("session"),
  });
  const signIn = storedSession.safeParse(token).data?.signIn;
  if (signIn) opened.set(cookie, signIn);
  return signIn;
}

/** Who is signed in, by a request's Cookie header. */
export async function callerWith(cookie: string | null): Promise<AccountCaller | null> {
  const signIn = cookie === null ? undefined : await signInClaimedBy(cookie);
  if (!signIn || !(await signInStands(database(), signIn))) return null;
  return { accountId: signIn.accountId };
}

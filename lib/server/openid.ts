// The exchange with an OpenID Connect provider. next-auth checks the state, nonce, PKCE and ID token.
import NextAuth, { type NextAuthConfig, type NextAuthResult } from "next-auth";
import type { Vouched } from "@/lib/features/people/single-sign-on/identities";
import { CALLBACK_PATH, SignOnError } from "@/lib/features/people/single-sign-on/outcomes";
import type { Provider } from "@/lib/features/people/single-sign-on/settings";
import { log } from "@/lib/platform/log";
import { deriveSecret } from "@/lib/platform/secret";
import { cookieName, cookieOptionsAt } from "./auth-cookies";

const ID = "sso";

/** next-auth's own message is only a link. The provider's code, such as invalid_client, lies beneath. */
function reasonsFor(error: unknown): string[] {
  if (typeof error !== "object" || error === null) return [];
  const { message, error: code, err, cause } = error as Record<string, unknown>;
  const own = [message, code].filter((reason) => typeof reason === "string");
  return [...own, ...reasonsFor(err ?? cause)];
}

function nextAuthFor(
  { name, issuer, clientId, clientSecret }: Provider,
  origin: string,
  callbacks: NextAuthConfig["callbacks"] = {},
): NextAuthResult {
  const options = cookieOptionsAt(origin);
  return NextAuth({
    providers: [
      {
        ...{ id: ID, type: "oidc", name, issuer, clientId, clientSecret },
        checks: ["pkce", "state", "nonce"],
        // Many providers give the name and email address only when asked for them afterwards.
        idToken: false,
      },
    ],
    callbacks,
    secret: deriveSecret("single sign-on"),
    trustHost: true,
    basePath: "/api/auth",
    cookies: {
      callbackUrl: { name: cookieName("callback"), options },
      state: { name: cookieName("state"), options },
      nonce: { name: cookieName("nonce"), options },
      pkceCodeVerifier: { name: cookieName("pkce"), options },
    },
    logger: {
      error: (error) => log.warn({ issuer, reasons: reasonsFor(error) }, "A single sign-on failed"),
    },
  });
}

/**
 * Sets the cookies that tie the provider's answer to this browser, and gives the address to go to.
 * Null if the provider cannot be reached.
 */
export async function addressOfProvider(
  provider: Provider,
  origin: string,
): Promise<string | null> {
  const { signIn } = nextAuthFor(provider, origin);
  // Named here, since next-auth would guess it from headers that a proxy may have changed.
  const parameters = { redirect_uri: origin + CALLBACK_PATH };
  const going = signIn(ID, { redirect: false, redirectTo: "/" }, parameters) as Promise<string>;
  const address = await going.catch(() => "");
  // On a failure it gives the address of an error page of its own.
  const isProviders = /^https?:/.test(address) && new URL(address).searchParams.has("state");
  return isProviders ? address : null;
}

/** The token has been checked by now. */
function claimsOf(idToken: string): Record<string, unknown> {
  const payload = Buffer.from(idToken.split(".")[1] ?? "", "base64url");
  return JSON.parse(payload.toString()) as Record<string, unknown>;
}

/** Takes the request with which a provider sent the browser back. next-auth starts no session here. */
export async function readAnswer(
  provider: Provider,
  origin: string,
  request: Request,
): Promise<Vouched> {
  const { search, searchParams } = new URL(request.url);
  if (searchParams.get("error") === "access_denied") throw new SignOnError("declined");

  const heard: { claims?: Record<string, unknown> } = {};
  const { handlers } = nextAuthFor(provider, origin, {
    signIn({ account, profile }) {
      heard.claims = { ...claimsOf(account?.id_token ?? ""), ...profile };
      return "/";
    },
  });
  // A plain Request, since Next's own would turn 127.0.0.1 into localhost.
  const asSent = new Request(origin + CALLBACK_PATH + search, { headers: request.headers });
  const handle = handlers.GET as (request: Request) => Promise<Response>;
  await handle(asSent);

  const { sub: subject, email, name, preferred_username: username } = heard.claims ?? {};
  if (typeof subject !== "string" || subject === "") throw new SignOnError("broken");
  // Entra ID gives an account with no mailbox its address as the user name.
  return { issuer: provider.issuer, subject, name, email: email ?? username };
}

import { z } from "zod";
import { DISCOVERY_PATH } from "./settings";

const TIMEOUT_MS = 15_000;

const discovery = z.object({
  issuer: z.url(),
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  userinfo_endpoint: z.url(),
});

/** Reads what a provider publishes about itself. Only a real sign-in can test the id and secret. */
export async function tryIssuer(issuer: string): Promise<{ works: boolean; message: string }> {
  const address = issuer.replace(/\/$/, "") + DISCOVERY_PATH;
  const request = { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
  const response = await fetch(address, request).catch(() => null);
  if (!response) return { works: false, message: `${new URL(issuer).host} could not be reached.` };

  const { data } = discovery.safeParse(await response.json().catch(() => null));
  if (!data) return { works: false, message: `No OpenID Connect provider answers at ${address}.` };
  if (new URL(data.issuer).href !== issuer) {
    return {
      works: false,
      message: `The provider calls itself ${data.issuer}. Enter exactly that.`,
    };
  }
  const message =
    "The provider answers. To test the id and secret, save, then connect your own account.";
  return { works: true, message };
}

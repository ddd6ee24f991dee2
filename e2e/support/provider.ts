// A real OpenID Connect provider on loopback, whose sign-in page asks only who you are.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

export const CLIENT = { id: "quotegate", secret: "a secret with spaces & signs" };

const SIGN_IN_PAGE = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form><label>Subject <input name="subject"></label><button>Go on</button></form>`;

export interface TestProvider {
  issuer: string;
  /** By subject. Change it to change what the provider says of someone. */
  people: Record<string, { name: string; email: string }>;
  close: () => void;
}

/** An empty subject stands for pressing Cancel. */
async function interact(provider: Provider, request: IncomingMessage, response: ServerResponse) {
  const accountId = new URLSearchParams(request.url!.split("?")[1]).get("subject");
  if (accountId === null) return response.setHeader("content-type", "text/html").end(SIGN_IN_PAGE);
  if (accountId === "")
    return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
  grant.addOIDCScope("openid profile email");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

export async function startProvider(redirectUri: string): Promise<TestProvider> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const people: TestProvider["people"] = {};
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ client_id: CLIENT.id, client_secret: CLIENT.secret, redirect_uris: [redirectUri] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["for the test only"] },
    claims: { email: ["email"], profile: ["name"] },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });
  const answer = provider.callback();
  server.on("request", (request, response) => {
    if (request.url!.startsWith("/interaction/")) void interact(provider, request, response);
    else void answer(request, response);
  });
  return { issuer, people, close: () => server.close().closeAllConnections() };
}

import { cookies, headers } from "next/headers";
import { z } from "zod";
import { signedOut, signInOf, type SignIn } from "@/lib/features/people/account";
import { confirmPassword } from "@/lib/features/people/change-password";
import { linkToken, typedPassword } from "@/lib/features/people/fields";
import {
  connectIdentity,
  signInVouched,
  type Vouched,
} from "@/lib/features/people/single-sign-on/identities";
import { SIGN_ON_FAILURES, SignOnError } from "@/lib/features/people/single-sign-on/outcomes";
import { currentProvider } from "@/lib/features/people/single-sign-on/settings";
import { joinVouched } from "@/lib/features/projects/join-vouched";
import { pathsOf, withQuery } from "@/lib/features/projects/paths";
import { database } from "@/lib/platform/database/client";
import { Refusal, validated } from "@/lib/platform/refusal";
import { seal, unseal } from "@/lib/platform/seal";
import { startSession } from "./auth";
import { cookieName, cookieOptionsAt } from "./auth-cookies";
import { addressOfProvider, readAnswer } from "./openid";
import { safeReturnAddress } from "./return-address";
import { currentCaller } from "./session";

const SEAL = "single sign-on under way";
/** As long as next-auth keeps the state that goes with it. */
const SECONDS_TO_SIGN_IN = 15 * 60;
const COOKIES = ["errand", "state", "nonce", "pkce"] as const;

const signOnRequest = z.discriminatedUnion("purpose", [
  z.object({ purpose: z.literal("signIn"), returnTo: z.string().max(2000) }),
  z.object({ purpose: z.literal("join"), token: linkToken }),
  z.object({ purpose: z.literal("connect"), password: typedPassword }),
]);

export type SignOnRequest = z.input<typeof signOnRequest>;

/** Why someone was sent to the provider. It waits in a sealed cookie for their return. */
type Errand = { origin: string } & (
  Exclude<SignOnRequest, { purpose: "connect" }> | { purpose: "connect"; signIn: SignIn }
);

async function errandOf(request: SignOnRequest, origin: string): Promise<Errand> {
  if (request.purpose !== "connect") return { ...request, origin };
  const caller = await currentCaller();
  if (!caller) throw signedOut();
  // Otherwise a moment at someone's unlocked screen would give a lasting way into their account.
  const account = await confirmPassword(caller, request.password);
  return { purpose: "connect", signIn: signInOf(account), origin };
}

/** The door has checked that the request's origin is our own. */
export async function startSingleSignOn(input: SignOnRequest): Promise<{ address: string }> {
  const { origin } = new URL((await headers()).get("origin") ?? "");
  const errand = await errandOf(validated(signOnRequest, input), origin);
  const provider = await currentProvider(database());
  const address = provider && (await addressOfProvider(provider, origin));
  if (address === null) throw new Refusal("conflict", SIGN_ON_FAILURES.broken);

  const options = { ...cookieOptionsAt(origin), maxAge: SECONDS_TO_SIGN_IN };
  (await cookies()).set(cookieName("errand"), seal(SEAL, JSON.stringify(errand)), options);
  return { address };
}

/** Returns the page to go on to. */
async function carryOut(errand: Errand, vouched: Vouched): Promise<string> {
  if (errand.purpose === "connect") {
    await connectIdentity(errand.signIn, vouched);
    return "/account";
  }
  if (errand.purpose === "signIn") {
    await startSession(await signInVouched(vouched), errand.origin);
    return safeReturnAddress(errand.returnTo);
  }
  const { signIn, projectId } = await joinVouched(errand.token, vouched);
  await startSession(signIn, errand.origin);
  return pathsOf(projectId).queue;
}

function pageOfFailure(errand: Errand | null, { failure: sso }: SignOnError): string {
  if (errand?.purpose === "connect") return withQuery("/account", { sso });
  if (errand?.purpose !== "join") return withQuery("/sign-in", { next: errand?.returnTo, sso });
  return withQuery(`/invitation/${encodeURIComponent(errand.token)}`, { sso });
}

/** Takes the browser's return from the provider, and gives the page to send it to. */
export async function finishSingleSignOn(request: Request): Promise<string> {
  const jar = await cookies();
  const opened = unseal(SEAL, jar.get(cookieName("errand"))?.value ?? "");
  const errand = opened === null ? null : (JSON.parse(opened) as Errand);
  const provider = await currentProvider(database());
  try {
    if (!errand || !provider) throw new SignOnError("expired");
    return await carryOut(errand, await readAnswer(provider, errand.origin, request));
  } catch (error) {
    if (!(error instanceof SignOnError)) throw error;
    return pageOfFailure(errand, error);
  } finally {
    for (const purpose of COOKIES) jar.delete(cookieName(purpose));
  }
}

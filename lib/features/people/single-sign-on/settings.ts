import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import { seal, unseal } from "@/lib/platform/seal";
import { readSetting, writeSetting } from "@/lib/platform/settings";
import { InputError } from "@/lib/text/input-error";

const SETTING = "single sign-on";
export const DISCOVERY_PATH = "/.well-known/openid-configuration";

/** Over plain HTTP, anyone on the way could answer in the provider's place. */
function isSafeIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, search, hash, username } = new URL(text);
  const isHere = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return (protocol === "https:" || (protocol === "http:" && isHere)) && !(search + hash + username);
}

export const issuerAddress = z
  .string()
  .trim()
  .max(500)
  .refine(isSafeIssuer, "Give the issuer as an https address, such as https://id.example.org.")
  .transform((text) => new URL(text.replace(DISCOVERY_PATH, "")).href);

export const providerSchema = z.object({
  /** Completes "Sign in with". */
  name: z.string().trim().min(1, "Give the provider a name.").max(60, "Use a shorter name."),
  issuer: issuerAddress,
  clientId: z.string().trim().min(1, "Give the client id.").max(500),
  clientSecret: z.string().trim().min(1, "Give the client secret.").max(2000),
});

export type Provider = z.output<typeof providerSchema>;

export type ProviderFacts = Omit<Provider, "clientSecret">;

type StoredProvider = ProviderFacts & { sealedSecret: string };

export function providerFromEnvironment(): Provider | null {
  const { env } = process;
  if (!env.QUOTEGATE_OIDC_ISSUER) return null;
  const result = providerSchema.safeParse({
    name: env.QUOTEGATE_OIDC_NAME || "single sign-on",
    issuer: env.QUOTEGATE_OIDC_ISSUER,
    clientId: env.QUOTEGATE_OIDC_CLIENT_ID ?? "",
    clientSecret: env.QUOTEGATE_OIDC_CLIENT_SECRET ?? "",
  });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ message }) => message).join(" ");
  throw new InputError(`The QUOTEGATE_OIDC variables are not right. ${faults}`);
}

/** A secret opens only for the issuer that it was entered for, so no new address can be sent it. */
function purposeOf({ issuer }: ProviderFacts): string {
  return `client secret for ${issuer}`;
}

/** Null while there is none. The environment outranks the administration page. */
export async function describeProvider(db: Transaction): Promise<ProviderFacts | null> {
  const provider = providerFromEnvironment() ?? (await readSetting<StoredProvider>(db, SETTING));
  return provider && { name: provider.name, issuer: provider.issuer, clientId: provider.clientId };
}

/** Null also if the secret was sealed under a master secret that has since been lost. */
export async function currentProvider(db: Transaction): Promise<Provider | null> {
  const fromEnvironment = providerFromEnvironment();
  const stored = await readSetting<StoredProvider>(db, SETTING);
  if (fromEnvironment || !stored) return fromEnvironment;
  const { sealedSecret, ...facts } = stored;
  const clientSecret = unseal(purposeOf(facts), sealedSecret);
  return clientSecret === null ? null : { ...facts, clientSecret };
}

export function storeProvider(db: Transaction, provider: Provider | null): Promise<void> {
  if (provider === null) return writeSetting(db, SETTING, null);
  const { clientSecret, ...facts } = provider;
  const sealedSecret = seal(purposeOf(facts), clientSecret);
  return writeSetting(db, SETTING, { ...facts, sealedSecret } satisfies StoredProvider);
}

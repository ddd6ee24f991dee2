import { z } from "zod";
import { config } from "@/lib/platform/config";
import { database } from "@/lib/platform/database/client";
import { log } from "@/lib/platform/log";
import { Refusal, validated } from "@/lib/platform/refusal";
import { requireAdministrator } from "../account";
import { accountIdOf, type Caller } from "../caller";
import {
  currentProvider,
  describeProvider,
  issuerAddress,
  providerFromEnvironment,
  providerSchema,
  storeProvider,
  type ProviderFacts,
} from "./settings";
import { tryIssuer } from "./try-issuer";

export interface ShownSignOnSettings {
  provider: ProviderFacts | null;
  isFromEnvironment: boolean;
  publicUrl: string | null;
  /** They would need a reset link if the provider went. */
  accountsWithoutPassword: number;
}

export async function getSignOnSettings(
  caller: Caller,
  _input: object,
): Promise<ShownSignOnSettings> {
  const db = database();
  await requireAdministrator(db, caller);
  return {
    provider: await describeProvider(db),
    isFromEnvironment: providerFromEnvironment() !== null,
    publicUrl: config().publicUrl ?? null,
    accountsWithoutPassword: await db.account.count({
      where: { passwordHash: null, disabledAt: null },
    }),
  };
}

async function requireEditable(caller: Caller): Promise<void> {
  await requireAdministrator(database(), caller);
  if (providerFromEnvironment() !== null) {
    throw new Refusal("conflict", "The server’s environment sets the provider. Change it there.");
  }
}

const entered = providerSchema.extend({ clientSecret: z.string() });

/** An empty secret keeps the saved one, as long as the issuer stays. */
export async function saveSignOnSettings(
  caller: Caller,
  input: z.input<typeof entered>,
): Promise<void> {
  await requireEditable(caller);
  const given = validated(entered, input);
  const saved = await currentProvider(database());
  const kept = saved?.issuer === given.issuer ? saved.clientSecret : "";
  const provider = validated(providerSchema, {
    ...given,
    clientSecret: given.clientSecret || kept,
  });
  await storeProvider(database(), provider);
  log.info({ by: accountIdOf(caller), issuer: provider.issuer }, "Single sign-on was set up");
}

export async function removeSignOnSettings(caller: Caller, _input: object): Promise<void> {
  await requireEditable(caller);
  await storeProvider(database(), null);
  log.info({ by: accountIdOf(caller) }, "Single sign-on was turned off");
}

const issuerTest = z.object({ issuer: issuerAddress });

export async function testSignOnSettings(
  caller: Caller,
  input: z.input<typeof issuerTest>,
): ReturnType<typeof tryIssuer> {
  await requireAdministrator(database(), caller);
  return tryIssuer(validated(issuerTest, input).issuer);
}

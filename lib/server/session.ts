import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { signInStands } from "@/lib/features/people/account";
import type { AccountCaller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { readSession } from "./auth";
import { ADDRESS_HEADER, signInAddress } from "./return-address";

/** Cached for one render, in which a layout and its page both ask. */
export const currentCaller = cache(async (): Promise<AccountCaller | null> => {
  const signIn = await readSession();
  if (!signIn || !(await signInStands(database(), signIn))) return null;
  return { accountId: signIn.accountId };
});

/** For pages. Someone who is signed out is sent to sign in, and comes back afterwards. */
export async function requireCaller(): Promise<AccountCaller> {
  const caller = await currentCaller();
  if (caller) return caller;
  redirect(signInAddress((await headers()).get(ADDRESS_HEADER)));
}

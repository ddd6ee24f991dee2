import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { AccountCaller } from "@/lib/features/people/caller";
import { ADDRESS_HEADER, signInAddress } from "./return-address";
import { callerWith } from "./session-cookie";

/** Cached for one render, in which a layout and its page both ask. */
export const currentCaller = cache(async (): Promise<AccountCaller | null> => {
  return callerWith((await headers()).get("cookie"));
});

/** For pages. Someone who is signed out is sent to sign in, and comes back afterwards. */
export async function requireCaller(): Promise<AccountCaller> {
  const caller = await currentCaller();
  if (caller) return caller;
  redirect(signInAddress((await headers()).get(ADDRESS_HEADER)));
}

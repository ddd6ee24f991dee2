import { Refusal } from "@/lib/platform/refusal";

export interface AccountCaller {
  accountId: string;
}

/** A program that holds a token. It is an actor in one project, and has no account. */
export interface TokenCaller {
  tokenActorId: string;
}

/** Who is asking. A door establishes it; each use case decides what they may do. */
export type Caller = AccountCaller | TokenCaller;

/** For whatever only a person may do. */
export function accountIdOf(caller: Caller): string {
  if ("accountId" in caller) return caller.accountId;
  throw new Refusal("forbidden", "This takes a person who is signed in. A token cannot do it.");
}

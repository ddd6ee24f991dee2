import { database } from "@/lib/platform/database/client";
import { accountOf } from "./account";
import type { Caller } from "./caller";

export interface MyAccount {
  name: string;
  email: string;
  isAdministrator: boolean;
}

export async function getAccount(caller: Caller): Promise<MyAccount> {
  const { name, email, isAdministrator } = await accountOf(database(), caller);
  return { name, email, isAdministrator };
}

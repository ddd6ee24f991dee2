import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountPage } from "@/components/people/account-page";
import { getAccount } from "@/lib/features/people/get-account";
import { load } from "@/lib/server/load";

export const metadata: Metadata = { title: "Account" };

export default async function Account(): Promise<ReactNode> {
  return <AccountPage account={await load(getAccount, {})} />;
}

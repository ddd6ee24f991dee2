import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountPage } from "@/components/people/account-page";
import { getAccount } from "@/lib/features/people/get-account";
import { getWaysIn } from "@/lib/features/people/single-sign-on/identities";
import { load } from "@/lib/server/load";

export const metadata: Metadata = { title: "Account" };

export default async function Account(props: {
  searchParams: Promise<{ sso?: unknown }>;
}): Promise<ReactNode> {
  return (
    <AccountPage
      account={await load(getAccount, {})}
      ways={await load(getWaysIn, {})}
      failure={(await props.searchParams).sso}
    />
  );
}

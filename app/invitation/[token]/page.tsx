import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InvitationPage } from "@/components/people/invitation-page";
import { getAccount } from "@/lib/features/people/get-account";
import { providerName } from "@/lib/features/people/single-sign-on/identities";
import { readInvitation } from "@/lib/features/projects/read-invitation";
import { currentCaller } from "@/lib/server/session";

export const metadata: Metadata = { title: "Invitation" };

export default async function Invitation(props: {
  params: Promise<{ token: string }>;
  searchParams: Promise<{ sso?: unknown }>;
}): Promise<ReactNode> {
  const { token } = await props.params;
  const caller = await currentCaller();
  return (
    <InvitationPage
      token={token}
      provider={await providerName()}
      failure={(await props.searchParams).sso}
      invitation={await readInvitation(caller, token)}
      account={caller && (await getAccount(caller))}
    />
  );
}

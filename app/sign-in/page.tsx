import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/people/sign-in-form";
import { SignOnFailureNotice } from "@/components/people/single-sign-on/failure-notice";
import { ProviderButton } from "@/components/people/single-sign-on/provider-button";
import { LoneCard } from "@/components/shell/lone-card";
import { isSetUp } from "@/lib/features/people/setup-link";
import { providerName } from "@/lib/features/people/single-sign-on/identities";
import { safeReturnAddress } from "@/lib/server/return-address";
import { currentCaller } from "@/lib/server/session";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage(props: {
  searchParams: Promise<{ next?: unknown; sso?: unknown }>;
}): Promise<ReactNode> {
  const { next, sso } = await props.searchParams;
  const returnTo = safeReturnAddress(next);
  if (await currentCaller()) redirect(returnTo);

  if (!(await isSetUp())) {
    return (
      <LoneCard
        title="Quotegate is not set up yet"
        summary="Open the set-up link that was printed in the window where Quotegate was started. If you have lost it, start Quotegate again and it prints a new one."
      />
    );
  }

  const provider = await providerName();
  const help = (
    <>
      <p>No account yet? Ask a project’s coordinator for an invitation link.</p>
      <p>
        Forgotten your password? Ask an administrator for a reset link. An administrator gets their
        own by running <code>quotegate user reset</code> on the server.
      </p>
    </>
  );
  return (
    <LoneCard title="Sign in" footer={help}>
      <SignOnFailureNotice failure={sso} />
      {provider && (
        <ProviderButton request={{ purpose: "signIn", returnTo }}>
          Sign in with {provider}
        </ProviderButton>
      )}
      <SignInForm returnTo={returnTo} />
    </LoneCard>
  );
}

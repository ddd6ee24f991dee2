import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/people/sign-in-form";
import { LoneCard } from "@/components/shell/lone-card";
import { isSetUp } from "@/lib/features/people/setup-link";
import { safeReturnAddress } from "@/lib/server/return-address";
import { currentCaller } from "@/lib/server/session";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage(props: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const returnTo = safeReturnAddress((await props.searchParams).next);
  if (await currentCaller()) redirect(returnTo);

  if (!(await isSetUp())) {
    return (
      <LoneCard
        title="Quotegate is not set up yet"
        summary="Open the set-up link that was printed in the window where Quotegate was started. If you have lost it, start Quotegate again and it prints a new one."
      />
    );
  }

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
      <SignInForm returnTo={returnTo} />
    </LoneCard>
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetForm } from "@/components/people/reset-form";
import { LoneCard } from "@/components/shell/lone-card";
import { ButtonLink } from "@/components/ui/button";
import { readResetLink } from "@/lib/features/people/reset-link";

export const metadata: Metadata = { title: "Choose a new password" };

export default async function ResetPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await props.params;
  const account = await readResetLink(token);
  if (!account) {
    return (
      <LoneCard
        title="This reset link no longer works"
        summary="It has been used, has expired or was replaced. Ask an administrator for a new one."
      >
        <ButtonLink href="/sign-in">Sign in</ButtonLink>
      </LoneCard>
    );
  }
  return (
    <LoneCard
      title="Choose a new password"
      summary={`It is for ${account.email}, and signs that account out everywhere else.`}
    >
      <ResetForm token={token} email={account.email} />
    </LoneCard>
  );
}

import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SetupForm } from "@/components/people/setup-form";
import { LoneCard } from "@/components/shell/lone-card";
import { isSetUp, isSetupLinkOpen } from "@/lib/features/people/setup-link";

export const metadata: Metadata = { title: "Set up" };

export default async function SetupPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await props.params;
  if (await isSetUp()) redirect("/");

  if (!(await isSetupLinkOpen(token))) {
    return (
      <LoneCard
        title="This set-up link no longer works"
        summary="Each start of Quotegate prints a new link, which lasts a day. Use the latest one, or start Quotegate again."
      />
    );
  }
  return (
    <LoneCard
      title="Set up Quotegate"
      summary="Create the first account. It is the administrator’s, and everyone else joins by invitation."
    >
      <SetupForm token={token} />
    </LoneCard>
  );
}

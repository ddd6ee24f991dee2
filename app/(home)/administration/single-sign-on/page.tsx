import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignOnSettingsPage } from "@/components/people/single-sign-on/settings-page";
import { getSignOnSettings } from "@/lib/features/people/use-cases";
import { load } from "@/lib/server/load";

export const metadata: Metadata = { title: "Single sign-on" };

export default async function SingleSignOn(): Promise<ReactNode> {
  return <SignOnSettingsPage settings={await load(getSignOnSettings, {})} />;
}

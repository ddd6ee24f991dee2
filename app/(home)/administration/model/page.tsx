import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ModelPage } from "@/components/models/model-page";
import { getModelSettings } from "@/lib/features/models/use-cases";
import { load } from "@/lib/server/load";

export const metadata: Metadata = { title: "Language model" };

export default async function LanguageModel(): Promise<ReactNode> {
  const { current } = await load(getModelSettings, {});
  return <ModelPage current={current} />;
}

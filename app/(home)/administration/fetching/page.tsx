import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FetchingPage } from "@/components/research/collect/fetching-page";
import { getFetchSettings } from "@/lib/features/research/collect/use-cases";
import { load } from "@/lib/server/load";

export const metadata: Metadata = { title: "Fetching from the web" };

export default async function Fetching(): Promise<ReactNode> {
  return <FetchingPage settings={await load(getFetchSettings, {})} />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AdministrationPage } from "@/components/people/administration-page";
import { listAccounts } from "@/lib/features/people/list-accounts";
import { load } from "@/lib/server/load";

export const metadata: Metadata = { title: "Administration" };

export default async function Administration(props: {
  searchParams: Promise<{ page?: string }>;
}): Promise<ReactNode> {
  return <AdministrationPage accounts={await load(listAccounts, await props.searchParams)} />;
}

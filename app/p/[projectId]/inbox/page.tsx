import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InboxPage } from "@/components/inbox/inbox-page";
import { listInbox } from "@/lib/features/tasks/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Inbox" };

export default async function Inbox(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { page } = await props.searchParams;
  return <InboxPage inbox={await load(listInbox, { projectId, page })} />;
}

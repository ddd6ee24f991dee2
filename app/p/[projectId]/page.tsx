import type { Metadata } from "next";
import type { ReactNode } from "react";
import { QueuePage } from "@/components/queue/queue-page";
import { listWaitingBatches } from "@/lib/features/batches/use-cases";
import { listWaitingChapters } from "@/lib/features/chapters/use-cases";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { may } from "@/lib/features/projects/permissions";
import { listMyWork } from "@/lib/features/tasks/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "My queue" };

export default async function MyQueue({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const { me } = await load(getProject, { projectId });
  const mine = await load(listMyWork, { projectId });
  const waiting = may(me, "approve") ? await load(listWaitingBatches, { projectId }) : [];
  const chapters = await load(listWaitingChapters, { projectId });
  return <QueuePage mine={mine} waiting={waiting} chapters={chapters} paths={pathsOf(projectId)} />;
}

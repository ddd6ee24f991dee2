import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SourcesPage } from "@/components/sources/sources-page";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { may } from "@/lib/features/projects/permissions";
import { listSources } from "@/lib/features/sources/list-sources";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Sources" };

export default async function Sources(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { page, standing, search } = await props.searchParams;
  const { me } = await load(getProject, { projectId });
  const list = await load(listSources, { projectId, page, standing, search });
  return (
    <SourcesPage
      paths={pathsOf(projectId)}
      list={list}
      search={search}
      mayUpload={may(me, "upload")}
    />
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SourcePage } from "@/components/sources/source-page";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { may } from "@/lib/features/projects/permissions";
import { getSource } from "@/lib/features/sources/get-source";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Source" };

export default async function Source(props: ProjectPageProps<"sourceId">): Promise<ReactNode> {
  const { projectId, sourceId } = await props.params;
  const { version, page, flag, at } = await props.searchParams;
  const { me } = await load(getProject, { projectId });
  const seeksFlags = flag === "next";
  const source = await load(getSource, { projectId, sourceId, version, page, seeksFlags });
  return (
    <SourcePage
      paths={pathsOf(projectId)}
      source={source}
      flag={flag}
      at={at}
      mayUpload={may(me, "upload")}
    />
  );
}

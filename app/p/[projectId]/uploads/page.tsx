import type { Metadata } from "next";
import type { ReactNode } from "react";
import { UploadPage } from "@/components/uploads/upload-page";
import { listOpenBatches } from "@/lib/features/batches/use-cases";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { may } from "@/lib/features/projects/permissions";
import { expectUpload } from "@/lib/features/uploads/expect-upload";
import { listUploads } from "@/lib/features/uploads/list-uploads";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Upload" };

export default async function Uploads(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { batch, page } = await props.searchParams;
  const { me } = await load(getProject, { projectId });
  const mayUpload = may(me, "upload");
  if (mayUpload) expectUpload();
  return (
    <UploadPage
      paths={pathsOf(projectId)}
      mayUpload={mayUpload}
      batches={await load(listOpenBatches, { projectId })}
      batchId={batch}
      uploads={await load(listUploads, { projectId, page })}
    />
  );
}

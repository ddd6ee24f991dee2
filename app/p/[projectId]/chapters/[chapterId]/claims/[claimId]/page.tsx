import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClaimReader } from "@/components/claims/claim-reader";
import { getClaim } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Claim" };

export default async function Claim({
  params,
}: ProjectPageProps<"chapterId" | "claimId">): Promise<ReactNode> {
  const { projectId, claimId } = await params;
  const view = await load(getClaim, { projectId, claimId });
  return <ClaimReader view={view} />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClaimReader } from "@/components/claims/claim-reader";
import { getClaimEvidence } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Claim" };

export default async function Claim({
  params,
}: ProjectPageProps<"chapterId" | "claimId">): Promise<ReactNode> {
  const { projectId, chapterId, claimId } = await params;
  const offered = await load(getClaimEvidence, { projectId, claimId });
  return <ClaimReader offered={offered} chapterId={chapterId} />;
}

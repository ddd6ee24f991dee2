import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LoneCard } from "@/components/shell/lone-card";
import { ButtonLink } from "@/components/ui/button";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFoundPage(): ReactNode {
  return (
    <LoneCard
      title="There is no such page"
      summary="The address may be incomplete, or the page is not open to your account. If it belongs to a colleague’s project, ask them for an invitation."
    >
      <ButtonLink href="/" variant="primary">
        Go to the home page
      </ButtonLink>
    </LoneCard>
  );
}

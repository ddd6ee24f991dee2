import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Page } from "@/components/ui/page";

export default function ProjectNotFoundPage(): ReactNode {
  return (
    <Page
      title="There is no such page"
      summary="The address may be incomplete, your role may not allow this page, or you may no longer be in this project."
    >
      {/* A full load, since the bar above may be of a project that the reader has lost. */}
      <a href="/" className={buttonClass({ variant: "primary" })}>
        Go to the home page
      </a>
    </Page>
  );
}

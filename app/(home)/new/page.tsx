import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StartPage } from "@/components/projects/start-page";

export const metadata: Metadata = { title: "New project" };

export default function NewProjectPage(): ReactNode {
  return <StartPage title="New project" />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { ProjectPageProps } from "@/lib/server/load";
import { Desk } from "../desk";

export const metadata: Metadata = { title: "Judge claims" };

export default function ExpertDesk(props: ProjectPageProps<"chapterId">): ReactNode {
  return <Desk desk="expert" {...props} />;
}

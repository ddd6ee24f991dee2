import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { ProjectPageProps } from "@/lib/server/load";
import { Desk } from "../desk";

export const metadata: Metadata = { title: "Review a chapter" };

export default function ChapterReview(props: ProjectPageProps<"chapterId">): ReactNode {
  return <Desk desk="lead" {...props} />;
}

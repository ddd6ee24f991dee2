import type { ReactNode } from "react";
import { LoadingPage } from "@/components/sources/loading-page";

export default function Loading(): ReactNode {
  return <LoadingPage>Loading…</LoadingPage>;
}

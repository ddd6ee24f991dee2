import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReferencePage } from "@/components/reference/reference-page";
import { apiReference } from "@/lib/server/api/reference";

export const metadata: Metadata = { title: "API reference" };

/** It needs no sign-in: whoever writes a program for a token may have no account. */
export default function ApiReference(): ReactNode {
  return <ReferencePage reference={apiReference()} />;
}

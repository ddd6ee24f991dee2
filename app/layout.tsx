import "@fontsource-variable/inter";
import "@fontsource-variable/source-serif-4";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KeepFocus } from "@/components/shell/keep-focus";
import { SpareTitle } from "@/components/shell/spare-title";

export const metadata: Metadata = {
  title: { default: "Quotegate", template: "%s · Quotegate" },
  icons: "/icon.svg",
};

// Every page carries its request's own Content-Security-Policy nonce, so none can be built ahead.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        {children}
        <SpareTitle />
        <KeepFocus />
      </body>
    </html>
  );
}

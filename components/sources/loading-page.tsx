import type { ReactNode } from "react";

export function LoadingPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="text-muted mx-auto w-full max-w-[1228px] px-4 pt-9 sm:px-6">
      {children}
    </p>
  );
}

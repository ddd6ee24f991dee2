import type { ReactNode } from "react";
import { Logo } from "./logo";

interface LoneCardProps {
  title: string;
  summary?: ReactNode;
  /** Small print under the card. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** A whole page with one thing to say or ask, for someone who may not be signed in. */
export function LoneCard({ title, summary, footer, children }: LoneCardProps): ReactNode {
  return (
    <main id="main" className="mx-auto flex max-w-md flex-col gap-4 px-4 pt-[10vh] pb-12">
      <div className="flex text-base">
        <Logo />
      </div>
      <div className="border-line bg-surface space-y-5 rounded-xl border p-6">
        <div className="space-y-1.5">
          <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
          {summary && <p className="text-muted">{summary}</p>}
        </div>
        {children}
      </div>
      {footer && <div className="text-muted space-y-2 px-1 text-xs">{footer}</div>}
    </main>
  );
}

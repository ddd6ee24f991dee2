import type { ReactNode } from "react";
import { StayCurrent } from "@/components/shell/stay-current";
import { Link } from "./link";

interface PageProps {
  title: string;
  /** The pages above this one. */
  trail?: { label: string; href: string }[];
  badge?: ReactNode;
  summary?: ReactNode;
  actions?: ReactNode;
  /** A narrow column beside the content. */
  side?: ReactNode;
  children: ReactNode;
}

export function Page(props: PageProps): ReactNode {
  const { title, trail = [], badge, summary, actions, side, children } = props;
  return (
    <main id="main" className="mx-auto w-full max-w-[1228px] px-4 pt-7 pb-16 sm:px-6">
      <header className="mb-5 flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          {trail.length > 0 && (
            <nav aria-label="Breadcrumb" className="text-muted flex flex-wrap gap-1.5 text-xs">
              {trail.map(({ label, href }, index) => (
                <span key={href}>
                  {index > 0 && "/ "}
                  <Link href={href} className="inline-block py-1 hover:underline">
                    {label}
                  </Link>
                </span>
              ))}
            </nav>
          )}
          <div className="flex flex-wrap items-center gap-x-3.5 gap-y-1">
            <h1 dir="auto" className="min-w-0 text-2xl font-semibold tracking-tight">
              {title}
            </h1>
            {badge}
          </div>
          {summary && <p className="text-muted mt-1">{summary}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </header>
      <div className="flex flex-col gap-5 lg:flex-row lg:items-start">
        <div className="min-w-0 flex-1 space-y-5">{children}</div>
        {side && <div className="shrink-0 space-y-5 lg:w-[330px]">{side}</div>}
      </div>
      <StayCurrent />
    </main>
  );
}

import clsx from "clsx";
import type { ReactNode } from "react";

interface CardProps {
  id?: string;
  title?: string;
  /** Shown opposite the title. */
  aside?: ReactNode;
  children: ReactNode;
  className?: string;
}

/** Its children bring their own padding, so that rows and tables can reach the edge. */
export function Card({ id, title, aside, children, className }: CardProps): ReactNode {
  return (
    <section
      id={id}
      aria-label={title}
      className={clsx("border-line bg-surface overflow-hidden rounded-xl border", className)}
    >
      {title && (
        <header className="border-line flex min-h-12 flex-wrap items-center justify-between gap-x-3 border-b px-4.5 py-2">
          <h2 className="font-semibold">{title}</h2>
          {aside && <div className="text-muted text-xs">{aside}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

export function SideCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="border-line bg-surface rounded-xl border p-4.5">
      <h2 className="eyebrow mb-2">{title}</h2>
      {children}
    </section>
  );
}

interface EmptyProps {
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-2 px-6 py-12 text-center">
      <p className="text-base font-semibold">{title}</p>
      <p className="text-muted">{children}</p>
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

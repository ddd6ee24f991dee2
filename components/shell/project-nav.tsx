"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { useProject } from "./project-context";

export function ProjectNav(): ReactNode {
  const { paths } = useProject();
  const pathname = usePathname();
  const isUnder = (path: string): boolean => pathname.startsWith(path);

  const sections = [
    { label: "My queue", href: paths.queue, isCurrent: pathname === paths.queue },
    {
      label: "Batches",
      href: paths.batches,
      isCurrent: isUnder(paths.batches) || isUnder(paths.distillate("")),
    },
    { label: "Chapters", href: paths.chapters, isCurrent: isUnder(paths.chapters) },
    { label: "Layer 2", href: paths.layer2, isCurrent: isUnder(paths.layer2) },
    { label: "Sources", href: paths.sources, isCurrent: isUnder(paths.sources) },
    { label: "Research", href: paths.research, isCurrent: isUnder(paths.research) },
    { label: "Insights", href: paths.insights, isCurrent: isUnder(paths.insights) },
    { label: "Audit", href: paths.audit, isCurrent: isUnder(paths.audit) },
  ];

  return (
    <nav
      aria-label="Project"
      className="-mb-px flex shrink-0 self-stretch max-lg:order-last max-lg:w-full max-lg:flex-wrap max-sm:gap-x-4.5 sm:gap-x-5.5 lg:mr-auto"
    >
      {sections.map(({ label, href, isCurrent }) => (
        <Link
          key={href}
          href={href}
          aria-current={isCurrent ? "page" : undefined}
          className={clsx(
            "flex min-h-9 items-center border-b-2 pt-px whitespace-nowrap -outline-offset-2",
            isCurrent
              ? "border-accent font-medium"
              : "text-muted hover:text-ink border-transparent",
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

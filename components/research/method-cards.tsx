"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";

const METHODS = [
  {
    kind: "evidence",
    name: "Evidence set",
    about: "The best quotes for one claim from all admitted sources, and what they leave unproved.",
    action: "Gather evidence",
  },
  {
    kind: "attribution",
    name: "Attribution",
    about: "Who said what in an article or a transcript, with quotes told from paraphrases.",
    action: "Find who said what",
  },
  {
    kind: "relations",
    name: "Relationships",
    about: "Who uses a product, or any such list, from sources or the web, with a quote for each.",
    action: "Find relationships",
  },
];

export function MethodCards(): ReactNode {
  const { paths, may } = useProject();
  if (!may("startRun")) return null;
  return (
    <ul className="grid gap-4 md:auto-cols-fr md:grid-flow-col">
      {METHODS.map(({ kind, name, about, action }) => (
        <li
          key={kind}
          className="border-line bg-surface flex flex-col items-start gap-2 rounded-xl border p-4.5"
        >
          <h2 className="font-semibold">{name}</h2>
          <p className="text-muted mb-1 flex-1">{about}</p>
          <ButtonLink href={paths.newRun(kind)}>{action}</ButtonLink>
        </li>
      ))}
    </ul>
  );
}

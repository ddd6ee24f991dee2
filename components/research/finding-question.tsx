import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/status";
import type { FindingCard } from "@/lib/features/research/findings/finding-card";

interface FindingQuestionProps {
  card: FindingCard<unknown>;
  children: ReactNode;
}

/** What is asked about a result of any kind of run, with what holds for them all. */
export function FindingQuestion({ card, children }: FindingQuestionProps): ReactNode {
  const { paths } = useProject();
  const { sourceId } = card.finding.source;
  return (
    <>
      {children}
      {card.isSourceFlagged && sourceId && (
        <Notice tone="warn">
          This source has text that may be aimed at a model, so read the passage with care.{" "}
          <Link href={paths.source(sourceId)} className="link">
            See what was found
          </Link>
        </Notice>
      )}
    </>
  );
}

"use client";

import type { ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { RequirementRow } from "@/components/ui/requirement-row";
import { Notice, StatusIcon, type Tone } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import type { ChapterRequirement } from "@/lib/checks/gates/chapter-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import type { Signature } from "@/lib/features/chapters/signing/stage";
import type { ChapterView } from "@/lib/features/chapters/views/get-chapter";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { plural } from "@/lib/text/plural";
import { CloseLayer1Dialog, SignOffDialog } from "./sign-dialogs";

interface Work {
  tone: Tone;
  kinds: TaskKind[];
  /** The words of the button that leads to those tasks. */
  button?: [verb: string, one: string, several?: string];
}

const WORK: Record<ChapterRequirement["key"], Work> = {
  check: { tone: "bad", kinds: [] },
  gaps: { tone: "bad", kinds: ["gap"], button: ["Decide", "gap"] },
  flags: { tone: "warn", kinds: ["support", "flag"], button: ["Decide", "flag"] },
  manualPass: { tone: "open", kinds: ["manualPass"], button: ["Read", "category", "categories"] },
  layer1: { tone: "warn", kinds: [] },
  verdicts: { tone: "open", kinds: ["judgement"], button: ["Judge", "claim"] },
  requests: { tone: "warn", kinds: ["question", "suggestion"], button: ["Answer", "request"] },
};

function Row({
  chapter,
  requirement,
}: {
  chapter: ChapterView;
  requirement: ChapterRequirement;
}): ReactNode {
  const { paths, may } = useProject();
  const { key, left } = requirement;
  const { tone, kinds, button } = WORK[key];
  const mine = kinds.reduce((sum, kind) => sum + (chapter.myTasks[kind] ?? 0), 0);
  const start = { kinds: kinds.join() };
  const desk =
    key === "verdicts"
      ? paths.expertDesk(chapter.id, start)
      : paths.chapterReview(chapter.id, start);
  return (
    <RequirementRow requirement={requirement} toneOfWork={tone}>
      {key === "gaps" && left > 1 && may("addCitation") && (
        <ButtonLink size="small" href={paths.suggestedCitations(chapter.id)}>
          Suggested citations
        </ButtonLink>
      )}
      {button && mine > 0 && (
        <ButtonLink size="small" href={desk}>
          {button[0]} {plural(mine, button[1], button[2])}
        </ButtonLink>
      )}
    </RequirementRow>
  );
}

interface GateCardProps {
  chapter: ChapterView;
  title: string;
  requirements: ChapterRequirement[];
  signature: Signature | null;
  /** As in "Closed by". */
  signed: string;
  footnote: string;
  button: ReactNode;
}

function GateCard(props: GateCardProps): ReactNode {
  const { chapter, title, requirements, signature, signed, footnote, button } = props;
  const stands = signature?.lapsedBecause.length === 0;
  const met = requirements.filter(({ status }) => status === "met").length;
  // Once it is signed, only what has opened since needs a line.
  const shown = requirements.filter(({ status }) => !stands || status !== "met");
  return (
    <Card title={title} aside={`${met} of ${requirements.length} met`}>
      {signature && !stands && (
        <div className="border-line border-b p-3">
          <Notice tone="warn" title={`${signed} ${signature.by}, but that has lapsed`}>
            {signature.lapsedBecause.join(" ")}
          </Notice>
        </div>
      )}
      <ul>
        {shown.map((requirement) => (
          <Row key={requirement.key} chapter={chapter} requirement={requirement} />
        ))}
      </ul>
      {stands ? (
        <div className="flex gap-3.5 px-4.5 py-3">
          <StatusIcon tone="good" className="mt-[3px]" />
          <div className="min-w-0">
            <p>
              <span className="font-medium">
                {signed} {signature.by}
              </span>{" "}
              <span className="text-muted text-xs">
                · <Time at={signature.at} isExact />
              </span>
            </p>
            {signature.note && (
              <p dir="auto" className="whitespace-pre-wrap">
                {signature.note}
              </p>
            )}
          </div>
        </div>
      ) : (
        <div className="bg-canvas flex flex-wrap items-center justify-between gap-3 px-4.5 py-2.5">
          <p className="text-muted flex-1 basis-56 py-1.5 text-xs">{footnote}</p>
          {button}
        </div>
      )}
    </Card>
  );
}

export function GateCards({ chapter }: { chapter: ChapterView }): ReactNode {
  const { may, me } = useProject();
  const { layer1, signOff, signatures, stage, handed, expert } = chapter;
  const close = may("closeLayer1") && (
    <DialogButton
      variant="primary"
      disabled={!isOpen(layer1)}
      data-holds-still
      dialog={(onClose) => <CloseLayer1Dialog chapter={chapter} onClose={onClose} />}
    >
      Close Layer 1
    </DialogButton>
  );
  const sign = may("signOff") && (expert === null || expert.id === me.id) && (
    <DialogButton
      variant="primary"
      disabled={!isOpen(signOff)}
      data-holds-still
      dialog={(onClose) => <SignOffDialog chapter={chapter} onClose={onClose} />}
    >
      Sign the chapter off
    </DialogButton>
  );
  return (
    <>
      <GateCard
        chapter={chapter}
        title="Layer 1: the lead’s review"
        requirements={layer1}
        signature={signatures.layer1}
        signed="Closed by"
        footnote="Every chapter then goes to an expert, with or without flags."
        button={close}
      />
      {(stage !== "layer1" || handed > 0 || signatures.signOff) && (
        <GateCard
          chapter={chapter}
          title="Layer 2: the expert’s review"
          requirements={signOff}
          signature={signatures.signOff}
          signed="Signed off by"
          footnote="A sign-off covers this text, its corrections and its sources. If one changes, it lapses."
          button={sign}
        />
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/status";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { SourceView, VersionView } from "@/lib/features/sources/get-source";
import { WithdrawButton } from "./withdraw-button";

interface VersionNoticesProps {
  paths: ProjectPaths;
  source: SourceView;
  shown: VersionView;
}

function StandingNotice({ paths, source, shown }: VersionNoticesProps): ReactNode {
  const { number, standing } = shown;
  if (standing === "candidate") {
    return (
      <Notice tone="warn" title={`Version ${number} is a candidate`}>
        Nothing is checked against it until a coordinator admits it.
      </Notice>
    );
  }
  if (standing === "withdrawn") {
    return (
      <Notice tone="bad" title={`Version ${number} was withdrawn`}>
        {source.withdrawalReason}
      </Notice>
    );
  }
  if (standing === "replaced") {
    return <Notice tone="open">Version {number} is no longer the one that the checks use.</Notice>;
  }
  const waiting = source.versions.rows.find((version) => version.standing === "candidate");
  if (!waiting) return null;
  const read = (
    <ButtonLink size="small" href={withQuery(paths.source(source.id), { version: waiting.number })}>
      Read version {waiting.number}
    </ButtonLink>
  );
  return (
    <Notice tone="waiting" action={read}>
      A new version waits for a coordinator to admit it.
    </Notice>
  );
}

function AimedNotice({ source: { label, flags }, shown }: VersionNoticesProps): ReactNode {
  if (!flags.some(({ task }) => task.verdict === "aimedAtModel")) return null;
  const withdraw = (
    <WithdrawButton
      label={label}
      version={shown}
      size="small"
      suggestedReason="It holds text aimed at a model."
    >
      Withdraw version {shown.number}
    </WithdrawButton>
  );
  return (
    <Notice tone="bad" title="This version holds text aimed at a model" action={withdraw}>
      Whatever a model drafted from it may have been steered. Unless a coordinator withdraws it, any
      approval that covers it will say so.
    </Notice>
  );
}

/** What a person should know before they read this version. */
export function VersionNotices(props: VersionNoticesProps): ReactNode {
  const { attachedAs, uploadedBy, hasText, notices } = props.shown;
  return (
    <>
      <StandingNotice {...props} />
      <AimedNotice {...props} />
      {attachedAs && (
        <Notice tone="unknown" title="This text was attached by a person, not read from the file">
          {uploadedBy} attached <bdi>{attachedAs}</bdi>. No program has compared it with the PDF:
          download that to do so.
        </Notice>
      )}
      {/* A scan's only notice is that it has no text, which its page says at more length. */}
      {hasText &&
        notices.map((notice) => (
          <Notice key={notice} tone="warn">
            {notice}
          </Notice>
        ))}
    </>
  );
}

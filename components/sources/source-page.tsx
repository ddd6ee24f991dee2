import type { ReactNode } from "react";
import { SourcePane } from "@/components/source/source-pane";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { SourceView, VersionView } from "@/lib/features/sources/get-source";
import { About, Versions } from "./source-side";
import { StandingBadge } from "./standing-badge";
import { VersionActions } from "./version-actions";

interface SourcePageProps {
  paths: ProjectPaths;
  source: SourceView;
  mayUpload: boolean;
}

function StandingNotice({
  paths,
  source,
  shown,
}: SourcePageProps & { shown: VersionView }): ReactNode {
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

function Awaited({ paths, source, mayUpload }: SourcePageProps): ReactNode {
  const upload = (
    <ButtonLink variant="primary" href={paths.upload}>
      Upload the source
    </ButtonLink>
  );
  return (
    <Card>
      <Empty title="Its file has not come yet" action={mayUpload && upload}>
        A distillate names this source and waits for it. Upload a file called {source.label}.md, or
        one whose front matter gives that id.
      </Empty>
    </Card>
  );
}

export function SourcePage(props: SourcePageProps): ReactNode {
  const { paths, source } = props;
  const { id: sourceId, label, shown, distillateId } = source;
  const title = shown?.metadata.title ?? "";
  const frame = {
    title: title || label,
    trail: [{ label: "Sources", href: paths.sources }],
    badge: <StandingBadge standing={shown?.standing ?? source.standing} />,
  };
  const distillate = distillateId && (
    <ButtonLink href={paths.distillate(distillateId)}>Read its distillate</ButtonLink>
  );
  if (!shown) {
    return (
      <Page {...frame} actions={distillate}>
        <Awaited {...props} />
      </Page>
    );
  }

  return (
    <Page
      {...frame}
      actions={
        <>
          {distillate}
          <VersionActions key={shown.id} label={label} version={shown} />
        </>
      }
      side={
        <>
          <About paths={paths} source={source} shown={shown} />
          <Versions paths={paths} source={source} shown={shown} />
        </>
      }
    >
      <div className="flex min-h-[30rem] flex-col gap-3 max-lg:h-[80dvh] lg:h-[calc(100dvh-13.5rem)]">
        <StandingNotice {...props} shown={shown} />
        {shown.notices.map((notice) => (
          <Notice key={notice} tone="warn">
            {notice}
          </Notice>
        ))}
        <Card className="min-h-0 flex-1">
          <SourcePane source={{ sourceId, readingId: shown.readingId, label, title }} />
        </Card>
      </div>
    </Page>
  );
}

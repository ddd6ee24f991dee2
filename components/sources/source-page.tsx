import type { ReactNode } from "react";
import { AddByAddress } from "@/components/research/collect/add-by-address";
import { AttributeLink } from "@/components/research/attribution/attribute-link";
import { DraftButton } from "@/components/drafting/draft-button";
import { SourcePane } from "@/components/source/source-pane";
import { ButtonLink } from "@/components/ui/button";
import { Card, Empty } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { SourceView } from "@/lib/features/sources/get-source";
import type { FlagView } from "@/lib/features/sources/view-flags";
import type { Span } from "@/lib/text/span";
import { PagesWithoutText, Scan } from "./missing-text";
import { PurgeCard } from "./purge-card";
import { PurgedSource } from "./purged-source";
import { ScreeningCard } from "./screening-card";
import { About, Versions } from "./source-side";
import { StandingBadge } from "./standing-badge";
import { TierCard } from "./tier-card";
import { VersionActions } from "./version-actions";
import { VersionNotices } from "./version-notices";

interface SourcePageProps {
  paths: ProjectPaths;
  source: SourceView;
  /** The number of the screening flag that the address asks for. */
  flag: string | undefined;
  /** The passage that it asks for, as `paths.passage` writes it. */
  at: string | undefined;
  mayUpload: boolean;
}

function askedPassage({ at = "" }: SourcePageProps): Span | undefined {
  const [, start, end] = /^(\d{1,10})-(\d{1,10})$/.exec(at) ?? [];
  return Number(start) < Number(end) ? [Number(start), Number(end)] : undefined;
}

function chosenFlag({ source: { flags }, flag }: SourcePageProps): FlagView | undefined {
  const asked = flags.find(({ number }) => String(number) === flag);
  return asked ?? flags.find(({ task }) => task.state === "open" || task.state === "disputed");
}

function Awaited({ paths, source, mayUpload }: SourcePageProps): ReactNode {
  const upload = (
    <>
      <ButtonLink variant="primary" href={paths.upload}>
        Upload the source
      </ButtonLink>
      <AddByAddress source={{ id: source.id, label: source.label }}>
        Fetch it by address
      </AddByAddress>
    </>
  );
  return (
    <Card>
      <Empty title="Its file has not come yet" action={mayUpload && upload}>
        A distillate names this source and waits for it. Upload a file named {source.label}, in any
        format that is read, or one that gives that id at its top.
      </Empty>
    </Card>
  );
}

export function SourcePage(props: SourcePageProps): ReactNode {
  const { paths, source } = props;
  const { id: sourceId, label, shown, flags, distillateId } = source;
  const trail = [{ label: "Sources", href: paths.sources }];
  if (source.purge) {
    return (
      <Page title={label} trail={trail} badge={<StandingBadge standing="purged" />}>
        <PurgedSource sourceId={sourceId} purge={source.purge} />
      </Page>
    );
  }

  const title = shown?.metadata.title ?? "";
  const frame = {
    title: title || label,
    trail,
    badge: <StandingBadge standing={shown?.standing ?? source.standing} />,
  };
  const distillate = distillateId && (
    <ButtonLink href={paths.distillate(distillateId)}>Read its distillate</ButtonLink>
  );
  const purge = <PurgeCard sourceId={sourceId} label={label} />;
  if (!shown) {
    return (
      <Page {...frame} actions={distillate} side={purge}>
        <Awaited {...props} />
      </Page>
    );
  }

  const flag = chosenFlag(props);
  const passage = askedPassage(props) ?? flag?.place;
  const notices = <VersionNotices paths={paths} source={source} shown={shown} />;
  return (
    <Page
      {...frame}
      actions={
        <>
          {distillate}
          {shown.fetched && (
            <AddByAddress source={{ id: sourceId, label, address: shown.fetched.address }}>
              Fetch again
            </AddByAddress>
          )}
          {shown.hasText && source.standing === "admitted" && <AttributeLink sourceId={sourceId} />}
          {shown.standing === "admitted" && shown.hasText && (
            <DraftButton sourceId={sourceId} label={label} />
          )}
          <VersionActions key={shown.id} label={label} version={shown} />
        </>
      }
      side={
        <>
          {flags.length > 0 && (
            <ScreeningCard
              key={shown.id}
              flags={flags}
              chosen={flag?.number}
              path={paths.source(sourceId)}
              version={shown.number}
            />
          )}
          <About paths={paths} source={source} shown={shown} />
          <TierCard sourceId={sourceId} tier={source.tier} rationale={source.tierRationale} />
          {shown.hasText && shown.takesAttachedText && (
            <PagesWithoutText source={source} shown={shown} />
          )}
          <Versions paths={paths} source={source} shown={shown} />
          {purge}
        </>
      }
    >
      {!shown.hasText && (
        <>
          {notices}
          <Scan source={source} shown={shown} />
        </>
      )}
      <div className="flex min-h-[30rem] flex-col gap-3 max-lg:h-[80dvh] lg:h-[calc(100dvh-13.5rem)]">
        {shown.hasText && notices}
        <Card className="min-h-48 flex-1">
          <SourcePane
            source={{ sourceId, readingId: shown.readingId, label, title }}
            focus={passage ? [passage] : []}
          />
        </Card>
      </div>
    </Page>
  );
}

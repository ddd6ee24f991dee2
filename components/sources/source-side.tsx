import { Fragment, type ReactNode } from "react";
import { SideCard } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { withQuery, type ProjectPaths } from "@/lib/features/projects/paths";
import type { SourceView, VersionView } from "@/lib/features/sources/get-source";
import { EditDetails } from "./edit-details";
import { FIELD_NAMES } from "./field-names";
import { StandingBadge } from "./standing-badge";
import { WhatChanged } from "./what-changed";

interface SideProps {
  paths: ProjectPaths;
  source: SourceView;
  shown: VersionView;
}

/** The address comes from the file, so only a web address becomes a link. */
function Address({ url }: { url: string }): ReactNode {
  if (!/^https?:\/\//i.test(url)) return url;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer" className="link">
      {url}
    </a>
  );
}

export function About({ paths, source: { batch, flags }, shown }: SideProps): ReactNode {
  const { author, date, url, license } = shown.metadata;
  const { fetched } = shown;
  const batchLink = batch && (
    <Link href={paths.batch(batch.id)} className="link">
      Batch {batch.number} · {batch.name}
    </Link>
  );
  const facts: [name: string, value: ReactNode][] = [
    [FIELD_NAMES.author, author],
    [FIELD_NAMES.date, date],
    [FIELD_NAMES.url, url && <Address url={url} />],
    ["Fetched", fetched && <Time at={fetched.at} isExact />],
    ["From", fetched && fetched.address !== url && <Address url={fetched.address} />],
    [FIELD_NAMES.license, license],
    ["Words", shown.words.toLocaleString("en")],
    ["File", shown.fileName],
    ["Text", shown.attachedAs && `Attached: ${shown.attachedAs}`],
    ["Screening", flags.length === 0 && shown.hasText && "Nothing found"],
    ["Batch", batchLink ?? "None"],
  ];
  return (
    <SideCard title="About">
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5">
        {facts
          .filter(([, value]) => Boolean(value))
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt className="text-muted">{name}</dt>
              <dd>
                <bdi>{value}</bdi>
              </dd>
            </Fragment>
          ))}
      </dl>
      <details className="text-muted mt-2 text-xs">
        <summary className="py-1">The file’s SHA-256 hash</summary>
        <code className="break-all">{shown.sha256}</code>
      </details>
      {shown.attachedAs && (
        <details className="text-muted text-xs">
          <summary className="py-1">The attached text’s SHA-256 hash</summary>
          <code className="break-all">{shown.readingSha256}</code>
        </details>
      )}
      <EditDetails version={shown} />
    </SideCard>
  );
}

export function Versions({ paths, source, shown }: SideProps): ReactNode {
  const path = paths.source(source.id);
  return (
    <SideCard title="Versions">
      <ul className="divide-line divide-y">
        {source.versions.rows.map(
          ({ id, number, standing, attachedAs, uploadedBy, uploadedAt }) => (
            <li key={id} className="space-y-1.5 py-2.5 last:pb-0">
              <div className="flex items-center justify-between gap-2">
                {id === shown.id ? (
                  <span className="font-semibold">
                    Version {number} <span className="text-muted font-normal">· shown</span>
                  </span>
                ) : (
                  <Link href={withQuery(path, { version: number })} className="link">
                    Version {number}
                  </Link>
                )}
                <StandingBadge standing={standing} />
              </div>
              <div className="flex items-center justify-between gap-2">
                <p className="text-muted text-xs">
                  {attachedAs && "Text attached by "}
                  {uploadedBy} · <Time at={uploadedAt} />
                </p>
                {number > 1 && <WhatChanged versionId={id} number={number} />}
              </div>
            </li>
          ),
        )}
      </ul>
      <Pager page={source.versions} path={path} query={{ version: String(shown.number) }} />
    </SideCard>
  );
}

import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";
import { TopBar } from "@/components/shell/top-bar";
import { buttonClass } from "@/components/ui/button";
import { Card, SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { CONVENTIONS } from "@/lib/server/api/conventions";
import { API_PATHS } from "@/lib/server/api/paths";
import { PROBLEMS } from "@/lib/server/api/problem";
import type { Reference } from "@/lib/server/api/reference";
import { OperationCard, ShapeCard } from "./entries";
import { Code, ShapeLink, WithCode } from "./fields";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-3 pt-3">
      <h2 className="text-lg font-semibold">{title}</h2>
      {children}
    </section>
  );
}

function Conventions(): ReactNode {
  return (
    <Card title="For every operation">
      <dl className="divide-line divide-y">
        {Object.entries(CONVENTIONS).map(([topic, text]) => (
          <div key={topic} className="grid gap-x-5 px-4.5 py-2.5 sm:grid-cols-[6rem_minmax(0,1fr)]">
            <dt className="font-medium">{topic}</dt>
            <dd>
              <WithCode text={text} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function Problems(): ReactNode {
  return (
    <Section title="Errors">
      <p>
        An error is a <ShapeLink name="Problem" />, as RFC 9457 describes it. A tool’s error is text
        that begins with the same code.
      </p>
      <Card>
        <Table label="Errors" columns={["Code", "Status", "Means"]}>
          {Object.entries(PROBLEMS).map(([code, { status, title }]) => (
            <tr key={code} id={code}>
              <td className="whitespace-nowrap">
                <Code>{code}</Code>
              </td>
              <td>{status}</td>
              <td className="min-w-48">{title}</td>
            </tr>
          ))}
        </Table>
      </Card>
    </Section>
  );
}

function Contents({ groups }: Pick<Reference, "groups">): ReactNode {
  return (
    <SideCard title="Operations">
      <div className="space-y-2.5">
        {groups.map(({ title, operations }) => (
          <div key={title}>
            <p className="font-medium">{title}</p>
            {operations.map(({ name, summary }) => (
              <a key={name} href={`#${name}`} className="link block w-fit py-0.5">
                {summary}
              </a>
            ))}
          </div>
        ))}
      </div>
    </SideCard>
  );
}

export function ReferencePage({ reference }: { reference: Reference }): ReactNode {
  const { groups, shapes } = reference;
  return (
    <>
      <TopBar>
        <Logo />
      </TopBar>
      <Page
        title="API reference"
        summary="For the agents and pipelines that draft, upload, recheck and export."
        actions={
          <a href={API_PATHS.openApi} className={buttonClass({ variant: "plain" })}>
            OpenAPI document
          </a>
        }
        side={<Contents groups={groups} />}
      >
        <Conventions />
        {groups.map(({ title, operations }) => (
          <Section key={title} title={title}>
            {operations.map((operation) => (
              <OperationCard key={operation.name} operation={operation} />
            ))}
          </Section>
        ))}
        <Problems />
        <Section title="Answers">
          {shapes.map((shape) => (
            <ShapeCard key={shape.name} {...shape} />
          ))}
        </Section>
      </Page>
    </>
  );
}

import type { ReactNode } from "react";
import { SideCard, Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import type { ShownFetchSettings } from "@/lib/features/research/collect/administer-fetching";
import { FetchingForm } from "./fetching-form";

export function FetchingPage({ settings }: { settings: ShownFetchSettings }): ReactNode {
  const side = (
    <>
      <SideCard title="What the server fetches">
        Public web pages, when a member asks for them. It refuses any address that leads to the
        server itself or to a private network, unless you allow its host here.
      </SideCard>
      <SideCard title="What a search sends">
        Its queries go to the search service, which passes them on to public search engines.
      </SideCard>
    </>
  );
  const trail = [{ label: "Administration", href: "/administration" }];
  return (
    <Page title="Fetching from the web" trail={trail} side={side}>
      <Card className="p-4.5">
        <FetchingForm settings={settings} />
      </Card>
    </Page>
  );
}

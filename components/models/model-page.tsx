import type { ReactNode } from "react";
import { SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import type { ShownModelSettings } from "@/lib/features/models/model-settings";
import { ModelForm, RemoveModelButton } from "./model-form";

export function ModelPage({ current }: { current: ShownModelSettings | null }): ReactNode {
  const side = (
    <>
      <SideCard title="What is sent">
        <p>
          Nothing, until someone starts work that uses the model. Each such page says where the text
          will go before it goes.
        </p>
        <p className="mt-2">
          The model then gets the passages, claims or whole source that the work is about. The test
          sends one word of ours.
        </p>
      </SideCard>
      <SideCard title="What a model may do">
        It only proposes. Words are shown as a quote only once Quotegate has found them in the
        source.
      </SideCard>
    </>
  );
  const trail = [{ label: "Administration", href: "/administration" }];
  return (
    <Page title="Language model" trail={trail} side={side}>
      {current ? (
        <Notice
          tone="passedOn"
          title={`Text is sent to ${current.destination}.`}
          action={!current.isFromEnvironment && <RemoveModelButton />}
        >
          {current.isFromEnvironment && "The server’s environment sets this. Change it there."}
        </Notice>
      ) : (
        <Notice tone="open" title="No model is set up, so no text is sent to one.">
          Every check works without one. Evidence sets and attribution then go by words and rules.
        </Notice>
      )}
      <ModelForm current={current} />
    </Page>
  );
}

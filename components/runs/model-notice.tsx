import type { ReactNode } from "react";
import { Notice } from "@/components/ui/status";
import type { ModelDescription } from "@/lib/features/models/current-model";

interface ModelNoticeProps {
  /** From `getModel`. */
  model: ModelDescription | null;
  /** What goes to the model, as the start of a sentence: "The source’s text". */
  sends: string;
  /** What happens with no model. Leave it out if nothing can. */
  without?: string;
}

/** Goes above the button of anything that may call a model. */
export function ModelNotice({ model, sends, without }: ModelNoticeProps): ReactNode {
  if (model) {
    return (
      <Notice tone="passedOn">
        {sends} will be sent to {model.destination}.
      </Notice>
    );
  }
  return (
    <Notice tone="open" title="No language model is set up">
      {without ?? "This needs one."} An administrator can set one up.
    </Notice>
  );
}

// What people have said of a claim. It is always drawn after the evidence.
import type { ReactNode } from "react";
import type { FlagLabel } from "@/lib/features/chapters/layer-2/list-layer-2";
import { STATUSES } from "@/lib/features/chapters/layer-2/statuses";
import type { ExpertVerdict } from "@/lib/features/chapters/layer-2/verdict";
import { CHECK_NAMES, CHECKS, TAXONOMY } from "@/lib/features/chapters/taxonomy";
import { namesInWords } from "@/lib/text/names-in-words";

export function Opinion({ from, children }: { from: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-line-strong space-y-0.5 border-s-2 ps-3">
      <p className="text-muted text-xs">{from}</p>
      {children}
    </div>
  );
}

export function LabelOpinion({
  label: { type, reason, checks, by },
}: {
  label: FlagLabel;
}): ReactNode {
  const namesWhere = (passes: boolean): string =>
    namesInWords(
      CHECK_NAMES.filter((check) => checks[check] === passes).map((check) =>
        CHECKS[check].name.toLowerCase(),
      ),
    );
  const [failed, passed] = [namesWhere(false), namesWhere(true)];
  return (
    <Opinion from={`${by}, in Layer 1`}>
      <p>
        <span className="font-semibold">{TAXONOMY[type].name}.</span> <bdi>{reason}</bdi>
      </p>
      {(failed || passed) && (
        <p className="text-muted text-xs">
          {failed && `Fails ${failed}. `}
          {passed && `Passes ${passed}.`}
        </p>
      )}
    </Opinion>
  );
}

export function VerdictOpinion({
  verdict: { status, reason, suggestion, by },
}: {
  verdict: ExpertVerdict;
}): ReactNode {
  return (
    <Opinion from={`${by}, in Layer 2`}>
      <p>
        <span className="font-semibold">{STATUSES[status].name}.</span> <bdi>{reason}</bdi>
      </p>
      {suggestion && (
        <p>
          <span className="font-semibold">Suggestion:</span> <bdi>{suggestion}</bdi>
        </p>
      )}
    </Opinion>
  );
}

import { termsOf } from "@/lib/checks/support/terms";
import { type Coverage, type Verdict, VERDICTS } from "./evidence-set";
import { type Judged, type Judgement, textOf } from "./judgement";
import { numbersLacking } from "./likeness";

/** A comma between numbers, as in "May 4, 1970", ends no clause. */
const CLAUSE_END =
  /(?<!\d),\s|,\s(?!\d)|[;:]\s|\s[–—-]\s|[—，；、。]|\s(?=(?:and|but|while|because)\s)/;
const SHARE_THAT_COVERS = 2 / 3;

type Aspects = Omit<Coverage, "verdict">;

function divide(aspects: string[], isCovered: (aspect: string) => boolean): Aspects {
  return {
    covered: aspects.filter(isCovered),
    missing: aspects.filter((each) => !isCovered(each)),
  };
}

/** The claim's clauses, each covered if the quotes have most of its words. */
function aspectsByWords(claim: string, evidence: string): Aspects {
  const given = new Set(termsOf(evidence));
  const clauses = claim
    .split(CLAUSE_END)
    .map((clause) => clause.trim().replace(/^(?:and|but) |\.$/g, ""))
    .filter((clause) => termsOf(clause).length > 0);
  return divide(clauses, (clause) => {
    const terms = termsOf(clause);
    const found = terms.filter((term) => given.has(term));
    const hasMostWords = found.length >= SHARE_THAT_COVERS * terms.length;
    return hasMostWords && figuresLacking(clause, evidence).length === 0;
  });
}

/** Numbers in words are left to the reader, since "one of them" states no amount. */
function figuresLacking(claim: string, evidence: string): string[] {
  return numbersLacking(claim, evidence).filter((written) => /\d/.test(written));
}

/** A small model may list the candidates' ids as the aspects, and then find them all covered. */
function areOfClaim(aspects: string[], claim: string): boolean {
  const terms = new Set(termsOf(claim));
  const related = aspects.filter((aspect) => termsOf(aspect).some((term) => terms.has(term)));
  return related.length >= aspects.length / 2;
}

function canBack({ strength }: Judged): boolean {
  return strength !== "provides_context";
}

function worst(...verdicts: Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "sufficient";
}

/** Worked out from the quotes that are in the set, so one that was dropped or cut covers nothing. */
export function assessCoverage(claim: string, chosen: Judged[], judgement: Judgement): Coverage {
  const { aspects, statedCoverage, failures, quotes } = judgement;
  const backing = chosen.filter(canBack);
  const evidence = chosen.map(textOf).join("\n");
  if (backing.length === 0 && statedCoverage !== null) {
    const missing = [...statedCoverage.covered, ...statedCoverage.missing];
    return { covered: [], missing, verdict: "insufficient" };
  }

  const isBacked = (aspect: string): boolean =>
    backing.some((each) => each.aspects.includes(aspect));
  const judged = aspects && areOfClaim(aspects, claim) ? divide(aspects, isBacked) : statedCoverage;
  const { covered, missing } = judged ?? aspectsByWords(claim, backing.map(textOf).join("\n"));
  if (backing.length === 0) return { covered, missing, verdict: "insufficient" };
  // Shared words cannot show that a claim is borne out.
  if (judged === null) return { covered, missing, verdict: "partial" };

  const figures = figuresLacking(claim, evidence)
    .filter((figure) => !missing.some((aspect) => aspect.includes(figure)))
    .map((figure) => `the number ${figure}`);
  // Output made elsewhere does not say which quote backs what, so any loss may have cost it an aspect.
  const wasCut = quotes.some((quote) => canBack(quote) && !chosen.includes(quote));
  const mayHaveLost = statedCoverage !== null && (failures.length > 0 || wasCut);
  const isContradicted = quotes.some(({ contradicts }) => contradicts);
  const isWhole = missing.length + figures.length === 0 && !mayHaveLost && !isContradicted;
  const verdict = worst(
    isWhole ? "sufficient" : "partial",
    statedCoverage?.verdict ?? "sufficient",
  );
  return { covered, missing: [...missing, ...figures], verdict };
}

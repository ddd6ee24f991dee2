import type { Rules } from "@/lib/checks/rules";
import type { Event, EventPayloads, EventType } from "@/lib/features/audit/events";
import { RULE_RANGES } from "@/lib/features/projects/rule-ranges";
import { capitalised } from "@/lib/text/capitalised";
import { asOneLine } from "@/lib/text/one-line";
import { plural } from "@/lib/text/plural";
import { outcomeOf } from "./verdicts";

export interface EventWording {
  sentence: string;
  /** A person's own words, or the particulars of a change. */
  note?: string;
}

const RULE_NAMES: Record<keyof Rules, string> = {
  maxWords: RULE_RANGES.maxWords.label,
  minFragmentWords: RULE_RANGES.minFragmentWords.label,
  caseCounts: "Capital letters count",
  bankHeading: "Heading of the quote bank",
  spotChecks: RULE_RANGES.spotChecks.label,
  recheckPercent: RULE_RANGES.recheckPercent.label,
  agentRechecks: "Agents may recheck",
  modelRechecks: "The model may recheck",
};

function changedRules({ from, to }: EventPayloads["project.rules-changed"]): string {
  const show = (value: Rules[keyof Rules]): string => {
    if (typeof value !== "boolean") return String(value);
    return value ? "yes" : "no";
  };
  return (Object.keys(RULE_NAMES) as (keyof Rules)[])
    .filter((rule) => from[rule] !== to[rule])
    .map((rule) => `${RULE_NAMES[rule]}: ${show(to[rule])} (was ${show(from[rule])})`)
    .join(". ");
}

function decided(payload: EventPayloads["task.decided"]): EventWording {
  const { kind, subject, verdict, note, isRuling } = payload;
  const questions: Partial<Record<typeof kind, string>> = {
    spotCheck: "spot-check of ",
    recheck: "recheck of ",
    locator: "locator of ",
    warning: "warning on ",
  };
  const ruling = isRuling ? ", settling a disagreement" : "";
  const about = capitalised(`${questions[kind] ?? ""}${subject}`);
  return { sentence: `${about}: ${outcomeOf(kind, verdict)}${ruling}`, note };
}

function describeChanges(changed: { name: string; from: string; to: string }[]): string {
  return changed
    .map(({ name, from, to }) => `${capitalised(name)}: “${to}” (was “${from}”)`)
    .join(". ");
}

function screened(flags: number): string | undefined {
  return flags > 0 ? `Screening raised ${plural(flags, "flag")}` : undefined;
}

const WORDINGS: { [Type in EventType]: (payload: EventPayloads[Type]) => EventWording | string } = {
  "project.created": ({ name }) => `Project “${name}” created`,
  "project.archived": () => "Project archived",
  "project.restored": () => "Project restored from the archive",
  "project.imported": () => "Project imported to this server",
  "project.renamed": ({ from, to }) => `Project renamed from “${from}” to “${to}”`,
  "project.rules-changed": (rules) => ({ sentence: "Rules changed", note: changedRules(rules) }),
  "project.chapter-rules-changed": ({ to: { supportThreshold, categories } }) => ({
    sentence: "Rules for chapters changed",
    note: `Support is flagged below ${supportThreshold}%. Added categories: ${categories.map(({ name }) => name).join(", ") || "none"}`,
  }),
  "project.risk-changed": ({ isHighRisk }) =>
    isHighRisk ? "Project marked high-risk" : "Project no longer marked high-risk",
  "project.seed-claims-changed": ({ seedClaims }) =>
    `Seed claims changed to ${plural(seedClaims.length, "claim")}`,

  "member.invited": ({ label, roles }) => ({
    sentence: `Invitation made for a ${roles.join(" and ")}`,
    note: label,
  }),
  "member.invitation-revoked": ({ label }) => ({ sentence: "Invitation revoked", note: label }),
  "member.joined": ({ name, roles }) => `${name} joined as ${roles.join(" and ")}`,
  "member.roles-changed": ({ name, from, to }) =>
    `${name} changed from ${from.join(" and ")} to ${to.join(" and ")}`,
  "member.removed": ({ name }) => `${name} removed from the project`,
  "token.issued": ({ name }) => `Token made for ${name}`,
  "token.revoked": ({ name }) => `Token of ${name} revoked`,

  "upload.received": ({ files }) => `${plural(files, "file")} uploaded`,
  "upload.cancelled": ({ name }) => `Reading of “${name}” cancelled`,
  "upload.file-corrected": ({ path, to }) => `${path} corrected to: ${to}`,
  "upload.file-taken-back": ({ path, effect }) => ({
    sentence: `${path} taken back`,
    note: effect,
  }),
  "upload.overwrite-declined": ({ path }) => `${path} set aside, to keep earlier repairs`,
  "upload.overwrite-agreed": ({ path }) => `${path} allowed to undo earlier repairs`,

  "source.version-added": ({ source, version, flags, address }) => ({
    sentence: `Source ${source}, version ${version}, ${address ? `fetched from ${address}` : "added"}`,
    note: screened(flags),
  }),
  "source.reading-attached": ({ source, version, fileName, flags }) => ({
    sentence: `${fileName} attached as the text of ${source}, in version ${version}`,
    note: screened(flags),
  }),
  "source.metadata-edited": ({ source, changed }) => ({
    sentence: `Details of ${source} edited`,
    note: describeChanges(changed),
  }),
  "source.tier-set": ({ source, to, rationale }) => ({
    sentence: to === null ? `Tier of ${source} removed` : `${source} put in tier ${to}`,
    note: rationale,
  }),
  "source.admitted": ({ source, version }) => `Source ${source}, version ${version}, admitted`,
  "source.purged": ({ source, reason }) => ({ sentence: `Source ${source} purged`, note: reason }),
  "source.withdrawn": ({ source, version, reason }) => ({
    sentence: `Source ${source}, version ${version}, withdrawn`,
    note: reason,
  }),

  "distillate.version-added": ({ source, version, origin, summary }) => ({
    sentence: `Distillate of ${source}, version ${version}, ${origin === "draft" ? "drafted by a model" : "saved"}`,
    note: summary,
  }),
  "distillate.checked": ({ source, quotes, failures, isWaiting }) =>
    isWaiting
      ? `Distillate of ${source} waits for its source`
      : `Distillate of ${source} checked: ${plural(quotes, "quote")}, ${plural(failures, "failure")}`,

  "batch.created": ({ number, name }) => `Batch ${number}, “${name}”, started`,
  "batch.renamed": ({ from, to }) => `Batch renamed from “${from}” to “${to}”`,
  "batch.source-included": ({ batch, source }) => `${source} included in “${batch}”`,
  "batch.source-left-out": ({ batch, source }) => `${source} left out of “${batch}”`,
  "batch.samples-drawn": ({ spotCheck, recheck }) =>
    `Drawn at random: ${plural(spotCheck.length, "spot-check")} and ${plural(recheck.length, "recheck")}`,
  "batch.recheck-widened": ({ from, to, confidence, toleratedPercent }) => ({
    sentence: to > from ? `Recheck widened from ${from}% to ${to}%` : `Recheck kept at ${to}%`,
    note: `To be ${confidence}% sure that at most ${toleratedPercent} in 100 quotes are bad and unseen`,
  }),
  "batch.sent-back": ({ batch, note }) => ({ sentence: `“${batch}” sent back`, note }),
  "batch.approved": ({ batch }) => `“${batch}” approved`,

  "chapter.version-added": ({ chapter, part, version }) =>
    `The ${part} of “${chapter}”, version ${version}, added`,
  "chapter.checked": ({ chapter, claims, gaps }) =>
    `Citations of “${chapter}” checked: ${plural(claims, "claim")}, ${plural(gaps, "gap")}`,
  "chapter.citations-reviewed": ({ chapter }) => `Suggested citations for “${chapter}” reviewed`,
  "chapter.suggestions-added": ({ model, claims }) => ({
    sentence: `${plural(claims.length, "suggestion")} made by a model: ${model}`,
    note: claims.join(", "),
  }),
  "chapter.expert-assigned": ({ chapter, expert }) =>
    expert ? `“${chapter}” assigned to ${expert}` : `“${chapter}” opened to any expert`,
  "chapter.verdicts-imported": ({ fileName, expert, verdicts }) =>
    `${plural(verdicts, "verdict")} by ${expert} imported from ${fileName}`,
  "chapter.layer-1-closed": ({ chapter, note }) => ({
    sentence: `Layer 1 of “${chapter}” closed`,
    note,
  }),
  "chapter.signed-off": ({ chapter, note }) => ({ sentence: `“${chapter}” signed off`, note }),

  "claim.added": ({ claim, text, proposedBy }) => ({
    sentence: `Claim ${claim} added${proposedBy ? `, as proposed by a model: ${proposedBy}` : ""}`,
    note: text,
  }),
  "claim.edited": ({ claim, changed }) => ({
    sentence: `Claim ${claim} edited`,
    note: describeChanges(changed),
  }),
  "claim.placed": ({ claim, passage }) => ({
    sentence: `Claim ${claim} placed in the chapter`,
    note: passage,
  }),
  "claim.evidence-attached": ({ claim, quotes }) =>
    `Evidence set of ${plural(quotes.length, "quote")} attached to claim ${claim}`,
  "claim.dropped": ({ claim, reason }) => ({ sentence: `Claim ${claim} dropped`, note: reason }),
  "claim.restored": ({ claim }) => `Claim ${claim} restored`,

  "template.saved": ({ name }) => `Template “${name}” for relationships saved`,
  "template.removed": ({ name }) => `Template “${name}” for relationships removed`,

  "run.started": ({ run, model }) => `${run} started${model ? `, with ${model}` : ""}`,
  "run.cancelled": ({ run }) => `${run} cancelled`,
  "run.resumed": ({ run, model }) => `${run} resumed${model ? `, with ${model}` : ""}`,
  "run.reordered": ({ run, order }) => ({ sentence: `${run} reordered`, note: order.join(", ") }),
  "run.finished": ({ run, summary }) => ({ sentence: `${run} finished`, note: summary }),

  "task.decided": decided,
  "task.assigned": ({ subject, assignee }) =>
    assignee
      ? `Recheck of ${subject} assigned to ${assignee}`
      : `Recheck of ${subject} opened to anyone`,
  "task.commented": ({ subject, text }) => ({ sentence: `Comment on ${subject}`, note: text }),
};

export const EVENT_TYPES = Object.keys(WORDINGS);

export function describeEvent({ type, payload }: Event): EventWording {
  const describe = WORDINGS[type] as (payload: Event["payload"]) => EventWording | string;
  const wording = describe(payload);
  const told = typeof wording === "string" ? { sentence: wording } : wording;
  // The sentence may hold a quote's words, or a name from before names were kept to one line.
  return { ...told, sentence: asOneLine(told.sentence) };
}

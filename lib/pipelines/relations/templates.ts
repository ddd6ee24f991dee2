import type { Spec } from "./spec";
import { specSchema } from "./spec-schema";

const uses = specSchema.parse({
  subject: { kind: "organisation" },
  relation: "uses",
  object: { kind: "product" },
  notCounted: [
    "investing in the product or its maker",
    "giving or winning an award",
    "belonging to an association",
    "a partnership in which nothing is put to use",
    "only planning or considering it",
  ],
  criteria: [
    { question: "Does the page present {subject} as a user or customer of {object}?" },
    { question: "Is {subject} one particular organisation, and neither a category nor a person?" },
    { question: "Is the link more than an investment, an award, a membership or a partnership?" },
    { question: "Is the product in use {object} itself, and not another that the page mentions?" },
    { question: "Has the use begun, so that it is more than a plan or an example?" },
  ],
});

const integratesWith = specSchema.parse({
  subject: { kind: "product" },
  relation: "integrates with",
  object: { kind: "product" },
  symmetric: true,
  notCounted: [
    "a comparison or a rivalry",
    "moving from one product to the other",
    "an investment or a takeover",
    "a partnership with no technical connection",
    "an integration that is only planned",
  ],
  criteria: [
    { question: "Does the page say that {subject} and {object} connect or exchange data?" },
    { question: "Is each of the two a particular product, and not a category or a standard?" },
    { question: "Is the link more than a comparison, a migration or a business partnership?" },
    { question: "Do the two connect to each other, and not just each to some third product?" },
    { question: "Does the integration exist already, so that it is more than a plan?" },
  ],
});

/** Starting points, by their relation. Neither names a side. */
export const TEMPLATES: readonly Spec[] = [uses, integratesWith];

import { z } from "zod";
import type { Prompt } from "@/lib/models/prompt";
import { CONFIDENCES, QUOTATION_TYPES } from "@/lib/pipelines/attribution/claim";
import type { Chunk } from "@/lib/pipelines/attribution/model/chunks";
import { type Source, wordsAt } from "@/lib/pipelines/attribution/source";

const INSTRUCTIONS = `
List what people and organisations are reported or recorded as saying in the chunks. Leave out what the writer says in their own voice, and leave out greetings and questions. If nobody says anything, the list is empty.

A chunk of the kind "turn" is all its speaker's own words. In a chunk of the kind "prose", only what stands in quotation marks is, and "speakers" is a first guess at who is speaking.

Give each claim one speaker and one of three types.
- direct_quote: the speaker's own words. Copy them into original_wording and claim_text letter for letter, mistakes included. Keep every "if", "may" and "not" that bears on them.
- paraphrase: the text reports the claim without quoting it. Put it plainly in claim_text, adding nothing, with no quotation marks and never more than five of the text's words in a row. original_wording is null.
- mixed: a reported claim with a few quoted words in it. Reword the rest in claim_text, keep the quoted words in quotation marks, and copy them into original_wording.

speaker is a name from known_speakers or from the text. If the text does not show who spoke, it is null: never guess. attribution_confidence is "explicit" if the text names the speaker there, "implied" if a pronoun or the paragraph before does, and otherwise "ambiguous".

For example, the prose
  "The pier is safe," Mara Lind said. She added that repairs to the railings would be finished by June. A surveyor called the old bolts "a disgrace".
holds these claims:
{"claims":[
{"quotation_type":"direct_quote","speaker":"Mara Lind","original_wording":"The pier is safe","claim_text":"The pier is safe","attribution_confidence":"explicit"},
{"quotation_type":"paraphrase","speaker":"Mara Lind","original_wording":null,"claim_text":"The railings will be mended by June.","attribution_confidence":"implied"},
{"quotation_type":"mixed","speaker":"A surveyor","original_wording":"a disgrace","claim_text":"The old bolts are \\"a disgrace\\".","attribution_confidence":"explicit"}]}
`;

/** The method's other fields are worked out from the source, so the model is not asked for them. */
const CLAIM = z.object({
  quotation_type: z.enum(QUOTATION_TYPES),
  speaker: z.string().nullable(),
  original_wording: z.string().nullable(),
  claim_text: z.string(),
  attribution_confidence: z.enum(CONFIDENCES),
});

const { $schema: _dialect, ...ASKED_FOR } = z.toJSONSchema(CLAIM, { target: "draft-7" });

/**
 * The server is held to `CLAIM`, but any object is read: the other field names are accepted, and one
 * claim with no type does not cost the rest of the reply.
 */
export const REPLY = z.object({ claims: z.array(z.unknown().meta(ASKED_FOR)) });
export type Reply = z.infer<typeof REPLY>;

export function attributionPrompt(source: Source, chunks: Chunk[]): Prompt {
  const { speakers, publication } = source.setting;
  return {
    name: "attribute-claims",
    version: 1,
    instructions: INSTRUCTIONS,
    data: {
      publication: { title: source.document.metadata.title, ...publication },
      known_speakers: speakers.map(({ id, name, role }) => ({ id, name, role })),
      chunks: chunks.map(({ span, isTurn, speakers: named, startsInQuotation }) => ({
        kind: isTurn ? "turn" : "prose",
        speakers: named,
        text: (startsInQuotation ? "“" : "") + wordsAt(source, [span]),
      })),
    },
  };
}

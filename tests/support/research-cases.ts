// Sources and a scripted model for research, shared by the database and browser tests.
import type { ScriptedRequest, Turn } from "./scripted-server";

export const ARTICLE = [
  "# The workshop reopens",
  "“We mended 84 punctures this spring,” the foreman said.",
  "The treasurer said that the rent is paid until June.",
  "“Every spanner came back,” the treasurer added.",
  "## Outside",
  "The yard was swept. The gate is new.",
  "“Nobody expected a queue,” they said.",
].join("\n\n");

interface Candidate {
  id: string;
  text: string;
}

/** A model that finds every candidate with this word to support the claim, and may misquote the last. */
export function weighing(word: string, invented?: string) {
  return ({ data }: ScriptedRequest): Turn => {
    const { candidates } = data as { candidates: Candidate[] };
    const chosen = candidates.filter(({ text }) => text.includes(word));
    if (invented !== undefined) chosen.push({ ...chosen.pop()!, text: invented });
    const quotes = chosen.map(({ id, text }, at) => ({
      id,
      quote_text: text,
      support_strength: "directly_supports",
      relevance_score: 0.95 - at / 20,
      backs_aspects: [1],
    }));
    return { json: { aspects: ["Chains wear sprockets"], quotes, links: [] } };
  };
}

export const CLAIM = "A worn chain ruins a bike's sprockets.";

export const CHAIN_SOURCES = {
  "SRC-1.md": "# Workshop\n\nA worn chain wears out the sprockets behind it.\n\nWe open at nine.\n",
  "SRC-2.md": "# Manual\n\n🚲 A stretched chain ruins the sprockets of a bike within a season.\n",
  "SRC-3.md": "# Survey\n\nMechanics blame a neglected chain for most ruined sprockets they see.\n",
};

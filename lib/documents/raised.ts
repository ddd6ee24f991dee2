const PLAIN = "0123456789-−+";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉";

/** Plain digits would turn 10³ into 103. The result is as long as the text. */
export function raised(text: string): string {
  return text.replace(/\d|[-−+](?=\d)/g, (sign) => RAISED.charAt(PLAIN.indexOf(sign)));
}

export function lowered(text: string): string {
  return text.replace(/\d/g, (digit) => LOWERED.charAt(Number(digit)));
}

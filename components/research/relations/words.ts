export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** An address as a person would say it. */
export function shortAddress(address: string): string {
  return address.replace(/^https?:\/\/(?:www\.)?|\/$/g, "");
}

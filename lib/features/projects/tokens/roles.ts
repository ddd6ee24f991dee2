// The browser imports this too.

export const TOKEN_ROLES = ["agent", "viewer"] as const;

export type TokenRole = (typeof TOKEN_ROLES)[number];

export const TOKEN_ROLE_MEANINGS: Record<TokenRole, string> = {
  agent:
    "Reads, exports, checks quotes, uploads and starts runs. It also rechecks, if the rules let agents do that.",
  viewer: "Reads, exports and checks quotes. It changes nothing.",
};

// What the server enforces and the reference states.

export const RATE_LIMIT = { requests: 600, seconds: 60 } as const;

export const KEY_LIFETIME_HOURS = 24;

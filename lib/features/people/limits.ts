// The browser imports these too, so that a form says what the server will hold it to.

export const MIN_PASSWORD_LENGTH = 12;

export const LINK_LIFETIME_HOURS = { setup: 24, reset: 24, invitation: 7 * 24 } as const;

// The browser imports this file too.

/** Where a provider sends people back to, after this server's origin. */
export const CALLBACK_PATH = "/api/auth/callback/sso";

/** An address carries only the key, so that no link can put words of its own on our sign-in page. */
export const SIGN_ON_FAILURES = {
  expired: "That sign-in took too long, or was begun in another browser. Try again.",
  declined: "The sign-in was cancelled, or your organisation has not given you access.",
  broken:
    "The sign-in could not be completed. Try again, or ask an administrator to check its settings and the server’s log.",
  unknown:
    "No account here is connected to that sign-in. If you have a password, sign in with it and connect the two under Account. If not, ask a coordinator for an invitation.",
  disabled: "This account is disabled. Ask an administrator.",
  taken: "That sign-in is already connected to another account here.",
  emailInUse:
    "Your email address already has an account here. Sign in with its password, and connect the two under Account.",
  noEmail: "The provider gave no email address, which an account needs. Ask an administrator.",
  deadLink: "This invitation no longer works. Ask for a new one.",
};

export type SignOnFailure = keyof typeof SIGN_ON_FAILURES;

export function describeFailure(key: unknown): string | null {
  const isKnown = typeof key === "string" && Object.hasOwn(SIGN_ON_FAILURES, key);
  return isKnown ? SIGN_ON_FAILURES[key as SignOnFailure] : null;
}

export class SignOnError extends Error {
  constructor(readonly failure: SignOnFailure) {
    super(SIGN_ON_FAILURES[failure]);
  }
}

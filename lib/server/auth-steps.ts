import { setUpAdministrator } from "@/lib/features/people/set-up-administrator";
import { signIn } from "@/lib/features/people/sign-in";
import { browserMark, endSession, startSession } from "./auth";

type Input<Step extends (input: never) => unknown> = Parameters<Step>[0];

/** What begins or ends a sign-in. Unlike the use cases, these need no caller and set cookies. */
export const accessSteps = {
  async setUp(input: Input<typeof setUpAdministrator>): Promise<void> {
    await startSession(await setUpAdministrator(input));
  },

  async signIn(input: Input<typeof signIn>): Promise<void> {
    await startSession(await signIn(input, await browserMark()));
  },

  signOut: (_input: object): Promise<void> => endSession(),
};

export type AccessStep = keyof typeof accessSteps;
export type AccessInput<Step extends AccessStep> = Input<(typeof accessSteps)[Step]>;

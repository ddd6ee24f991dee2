import { signedOut } from "@/lib/features/people/account";
import { changePassword } from "@/lib/features/people/change-password";
import { resetPassword } from "@/lib/features/people/reset-password";
import { setUpAdministrator } from "@/lib/features/people/set-up-administrator";
import { signIn } from "@/lib/features/people/sign-in";
import { joinAsNewcomer } from "@/lib/features/projects/join-as-newcomer";
import { browserMark, endSession, startSession } from "./auth";
import { currentCaller } from "./session";
import { startSingleSignOn } from "./single-sign-on";

type Input<Step extends (input: never) => unknown> = Parameters<Step>[0];

/** What begins, renews or ends a sign-in. Unlike the use cases, these set cookies. */
export const accessSteps = {
  async setUp(input: Input<typeof setUpAdministrator>): Promise<void> {
    await startSession(await setUpAdministrator(input));
  },

  async signIn(input: Input<typeof signIn>): Promise<void> {
    await startSession(await signIn(input, await browserMark()));
  },

  async joinAsNewcomer(input: Input<typeof joinAsNewcomer>): Promise<void> {
    await startSession(await joinAsNewcomer(input));
  },

  async resetPassword(input: Input<typeof resetPassword>): Promise<void> {
    await startSession(await resetPassword(input));
  },

  async changePassword(input: Parameters<typeof changePassword>[1]): Promise<void> {
    const caller = await currentCaller();
    if (!caller) throw signedOut();
    await startSession(await changePassword(caller, input));
  },

  startSingleSignOn,

  signOut: (_input: object): Promise<void> => endSession(),
};

export type AccessStep = keyof typeof accessSteps;
export type AccessInput<Step extends AccessStep> = Input<(typeof accessSteps)[Step]>;
export type AccessOutput<Step extends AccessStep> = Awaited<ReturnType<(typeof accessSteps)[Step]>>;

import { z } from "zod";
import { database } from "@/lib/platform/database/client";
import { Refusal, validated } from "@/lib/platform/refusal";
import { sha256 } from "@/lib/text/hash";
import { signInOf, type SignIn } from "./account";
import { emailAddress, typedPassword } from "./fields";
import { knownBrowser } from "./known-browser";
import { passwordMatches } from "./password";
import { limitFailures, type Allowance } from "./rate-limit";

export const FAILURES_PER_ACCOUNT = 10;
/** Bounds both one password tried on many accounts and the hashing that strangers can cause. */
export const FAILURES_PER_SERVER = 300;

const credentials = z.object({ email: emailAddress, password: typedPassword });

/** No allowance rests on a network address: that comes in a header, which anyone can write. */
function allowancesFor(email: string, browserId: string | null): Allowance[] {
  if (browserId) return [{ key: `sign-in:browser:${browserId}`, failures: FAILURES_PER_ACCOUNT }];
  return [
    { key: `sign-in:email:${sha256(email)}`, failures: FAILURES_PER_ACCOUNT },
    { key: "sign-in:server", failures: FAILURES_PER_SERVER },
  ];
}

export async function signIn(
  input: z.input<typeof credentials>,
  browserMark?: string,
): Promise<SignIn> {
  const { email, password } = validated(credentials, input);
  const account = await database().account.findUnique({ where: { email } });
  const browserId = account && knownBrowser(signInOf(account), browserMark);

  return limitFailures(allowancesFor(email, browserId), async () => {
    const matches = await passwordMatches(password, account?.passwordHash ?? null);
    if (!account || !matches) {
      throw new Refusal("invalid", "The email address or the password is wrong.");
    }
    if (account.disabledAt) {
      throw new Refusal("forbidden", "This account is disabled. Ask an administrator.");
    }
    return signInOf(account);
  });
}

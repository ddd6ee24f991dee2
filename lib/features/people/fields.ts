import { z } from "zod";
import { asOneLine } from "@/lib/text/one-line";
import { MIN_PASSWORD_LENGTH } from "./limits";

const MAX_PASSWORD_LENGTH = 256;

export const personName = z
  .string()
  .overwrite(asOneLine)
  .min(1, "Give your name.")
  .max(80, "Use a name of at most 80 characters.");

export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "This email address is too long.")
  .pipe(z.email({ pattern: z.regexes.unicodeEmail, error: "This is not an email address." }));

export const typedPassword = z
  .string()
  .max(MAX_PASSWORD_LENGTH, `A password has at most ${MAX_PASSWORD_LENGTH} characters.`);

export const newPassword = typedPassword.min(
  MIN_PASSWORD_LENGTH,
  `Choose a password of at least ${MIN_PASSWORD_LENGTH} characters.`,
);

export const linkToken = z.string().max(200);

export const accountId = z.string().min(1).max(64);

/** What someone sends to make an account through a link. */
export const newcomer = z.object({
  token: linkToken,
  name: personName,
  email: emailAddress,
  password: newPassword,
});

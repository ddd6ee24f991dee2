import { randomBytes } from "node:crypto";
import { z } from "zod";
import { Refusal } from "@/lib/platform/refusal";
import { sha256 } from "@/lib/text/hash";
import { asOneLine } from "@/lib/text/one-line";
import { projectUseCase } from "../use-case";
import { TOKEN_ROLES } from "./roles";

/** Lets a scanner of leaked secrets, or a person, tell what the secret is for. */
const SECRET_PREFIX = "qg_";
const ENDING_LENGTH = 4;
const MOST_TOKENS = 50;

/** The only time that a token's secret is known. */
export interface IssuedToken {
  id: string;
  secret: string;
}

export const issueToken = projectUseCase({
  permission: "manageMembers",
  input: z.object({
    name: z
      .string()
      .overwrite(asOneLine)
      .min(1, "Give the token a name.")
      .max(60, "Use a name of at most 60 characters."),
    role: z.enum(TOKEN_ROLES),
  }),
  run: ({ write }, input): Promise<IssuedToken> =>
    write(async ({ tx, projectId, actor, record }) => {
      // The record names actors in words, and there a token must never pass for a person.
      const name = `${input.name} (${input.role === "agent" ? "agent" : "token"})`;
      const others = await tx.actor.findMany({ where: { projectId, token: { isNot: null } } });
      if (others.some((other) => other.name === name)) {
        throw new Refusal("conflict", "Another token has this name. Choose a different one.");
      }
      if (others.length >= MOST_TOKENS) {
        throw new Refusal("conflict", `A project has at most ${MOST_TOKENS} tokens. Revoke one.`);
      }

      const secret = SECRET_PREFIX + randomBytes(32).toString("base64url");
      // It is too random to be guessed, so a slow hash would add nothing.
      const token = { secretHash: sha256(secret), ending: secret.slice(-ENDING_LENGTH) };
      const { id } = await tx.actor.create({
        data: {
          projectId,
          kind: "token",
          name,
          roles: JSON.stringify([input.role]),
          issuerId: actor.id,
          token: { create: token },
        },
      });
      await record({ type: "token.issued", payload: { name, role: input.role } });
      return { id, secret };
    }),
});

import { afterEach, expect, test, vi } from "vitest";
import { signInOf } from "@/lib/features/people/account";
import { signIn } from "@/lib/features/people/sign-in";
import {
  getSignOnSettings,
  saveSignOnSettings,
  testSignOnSettings,
} from "@/lib/features/people/single-sign-on/administer";
import {
  connectIdentity,
  disconnectIdentity,
  signInVouched,
  type Vouched,
} from "@/lib/features/people/single-sign-on/identities";
import { currentProvider } from "@/lib/features/people/single-sign-on/settings";
import { joinVouched } from "@/lib/features/projects/join-vouched";
import { database } from "@/lib/platform/database/client";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { newProject, type Person } from "@/tests/support/project";
import { startSite } from "@/tests/support/web";

useTestDatabase();
afterEach(() => void vi.unstubAllEnvs());

const ISSUER = "https://id.example/";

function vouched(subject: string, changes: Partial<Vouched> = {}): Vouched {
  return { issuer: ISSUER, subject, name: "Newcomer", email: `${subject}@id.example`, ...changes };
}

async function invitationFrom(coordinator: Person): Promise<string> {
  const { path } = await coordinator.inviteMember({ label: "Newcomer", roles: ["reviewer"] });
  return path.split("/").at(-1)!;
}

const accountOf = ({ accountId: id }: { accountId: string }) =>
  database().account.findUniqueOrThrow({ where: { id } });
const failure = (failure: string) => ({ failure });

test("an invitation makes an account that is known by issuer and subject, and by nothing else", async () => {
  const { coordinator } = await newProject();
  await expect(signInVouched(vouched("1"))).rejects.toMatchObject(failure("unknown"));
  const token = await invitationFrom(coordinator);
  const { signIn: joined } = await joinVouched(token, vouched("1"));
  await expect(joinVouched(token, vouched("2"))).rejects.toMatchObject(failure("deadLink"));

  expect(await signInVouched(vouched("1", { email: "renamed@id.example" }))).toEqual(joined);
  const lookalikes = [
    vouched("2", { email: "1@id.example" }),
    vouched("1", { issuer: "https://other.example/" }),
  ];
  for (const lookalike of lookalikes) {
    await expect(signInVouched(lookalike)).rejects.toMatchObject(failure("unknown"));
  }
  await expect(signIn({ email: "1@id.example", password: "" })).rejects.toThrow("is wrong");
  await expect(disconnectIdentity(joined)).rejects.toThrow("only way to sign in");

  await database().account.update({
    where: { id: joined.accountId },
    data: { disabledAt: new Date() },
  });
  await expect(signInVouched(vouched("1"))).rejects.toMatchObject(failure("disabled"));
});

test("an email address takes over no account, and a refusal leaves the invitation unspent", async () => {
  const { coordinator } = await newProject();
  const token = await invitationFrom(coordinator);
  const email = (await accountOf(coordinator)).email.toUpperCase();
  await expect(joinVouched(token, vouched("3", { email }))).rejects.toMatchObject(
    failure("emailInUse"),
  );
  const nameless = vouched("3", { email: undefined });
  await expect(joinVouched(token, nameless)).rejects.toMatchObject(failure("noEmail"));
  const { signIn: joined } = await joinVouched(token, vouched("3", { name: undefined }));
  expect(await accountOf(joined)).toMatchObject({ name: "3", passwordHash: null });
});

test("a sign-in connects to one account, and not once that account's password has changed", async () => {
  const owner = signInOf(await accountOf(await makeAccount("Owner")));
  const other = signInOf(await accountOf(await makeAccount("Other")));
  const stale = { ...owner, credentialsVersion: 0 };
  await expect(connectIdentity(stale, vouched("4"))).rejects.toMatchObject(failure("expired"));
  await connectIdentity(owner, vouched("4"));
  await expect(connectIdentity(other, vouched("4"))).rejects.toMatchObject(failure("taken"));
  expect(await signInVouched(vouched("4"))).toEqual(owner);
  await disconnectIdentity(owner);
  await expect(signInVouched(vouched("4"))).rejects.toMatchObject(failure("unknown"));
});

test("the secret is sealed, never shown, and kept only for its own issuer", async () => {
  const administrator = await makeAccount("Administrator", true);
  const save = (issuer: string, clientSecret = "") =>
    saveSignOnSettings(administrator, { name: "Staff", issuer, clientId: "app", clientSecret });
  await expect(save("http://id.example", "hush")).rejects.toThrow("an https address");
  await save(`${ISSUER}.well-known/openid-configuration`, "hush-hush");
  await save("https://id.example");
  expect(await currentProvider(database())).toMatchObject({
    issuer: ISSUER,
    clientSecret: "hush-hush",
  });
  const kept = [
    await database().serverSetting.findMany(),
    await getSignOnSettings(administrator, {}),
  ];
  expect(JSON.stringify(kept)).not.toContain("hush-hush");
  await expect(save("https://other.example")).rejects.toThrow("Give the client secret.");

  vi.stubEnv("QUOTEGATE_OIDC_ISSUER", "https://other.example");
  await expect(currentProvider(database())).rejects.toThrow("Give the client id.");
  vi.stubEnv("QUOTEGATE_OIDC_CLIENT_ID", "other");
  vi.stubEnv("QUOTEGATE_OIDC_CLIENT_SECRET", "secret");
  expect(await currentProvider(database())).toMatchObject({ clientId: "other" });
  await expect(save(ISSUER, "hush")).rejects.toThrow("environment sets the provider");
});

test("testing an issuer says what is wrong with it", async () => {
  const administrator = await makeAccount("Tester", true);
  const site = await startSite();
  const said = async () =>
    (await testSignOnSettings(administrator, { issuer: site.origin })).message;
  expect(await said()).toMatch(/^No OpenID Connect provider answers/);
  const endpoints = ["authorization", "token", "userinfo"].map((name) => [
    `${name}_endpoint`,
    site.origin,
  ]);
  const published = { ...Object.fromEntries(endpoints), issuer: `${site.origin}/staff` };
  site.routes["/.well-known/openid-configuration"] = JSON.stringify(published);
  expect(await said()).toContain(`calls itself ${site.origin}/staff`);
});

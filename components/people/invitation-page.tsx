import type { ReactNode } from "react";
import { RoleMeanings } from "@/components/projects/role-meanings";
import { LoneCard } from "@/components/shell/lone-card";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { MyAccount } from "@/lib/features/people/get-account";
import { pathsOf } from "@/lib/features/projects/paths";
import type { InvitationView } from "@/lib/features/projects/read-invitation";
import { signInAddress } from "@/lib/server/return-address";
import { AcceptForm, NewcomerForm } from "./join-forms";
import { SignOnFailureNotice } from "./single-sign-on/failure-notice";
import { ProviderButton } from "./single-sign-on/provider-button";

interface InvitationPageProps {
  token: string;
  invitation: InvitationView | null;
  /** Null for someone who is not signed in. */
  account: MyAccount | null;
  /** The name of the single sign-on provider, and what went wrong with it last. */
  provider: string | null;
  failure: unknown;
}

export function InvitationPage(props: InvitationPageProps): ReactNode {
  const { token, invitation, account, provider, failure } = props;
  if (!invitation) {
    return (
      <LoneCard
        title="This invitation no longer works"
        summary="It has been used, has expired or was withdrawn. If you have already joined, carry on to Quotegate. If not, ask for a new link."
      >
        <ButtonLink href="/">Go to Quotegate</ButtonLink>
      </LoneCard>
    );
  }

  const { projectId, projectName, roles } = invitation;
  if (invitation.isAlreadyMember) {
    return (
      <LoneCard
        title={`You are already in ${projectName}`}
        summary="The link is still unused, so you can pass it on. To use it on this computer for someone else, open it in a private window."
      >
        <ButtonLink href={pathsOf(projectId).queue}>Open the project</ButtonLink>
      </LoneCard>
    );
  }

  const signIn = (
    <>
      Already have an account here?{" "}
      <Link className="link" href={signInAddress(`/invitation/${token}`)}>
        Sign in to join
      </Link>
    </>
  );
  return (
    <LoneCard title={`Join ${projectName}`} summary={!account && signIn}>
      <div className="bg-sunken rounded-lg px-3.5 py-3">
        <h2 className="eyebrow mb-1.5">You are invited as</h2>
        <RoleMeanings roles={roles} />
      </div>
      <SignOnFailureNotice failure={failure} />
      {!account && provider && (
        <ProviderButton request={{ purpose: "join", token }}>Join with {provider}</ProviderButton>
      )}
      {account ? (
        <AcceptForm token={token} email={account.email} />
      ) : (
        <NewcomerForm token={token} projectId={projectId} />
      )}
    </LoneCard>
  );
}

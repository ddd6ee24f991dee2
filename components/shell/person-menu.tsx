"use client";

import { UserRound } from "lucide-react";
import { useState, type ReactNode } from "react";
import { access, leaveFor } from "@/components/people/access";
import { Dialog } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { MyAccount } from "@/lib/features/people/get-account";

interface PersonMenuProps {
  account: MyAccount;
  /** In words. Absent outside a project. */
  roles?: string;
  /** The project's own items. */
  children?: ReactNode;
}

export function PersonMenu({ account, roles, children }: PersonMenuProps): ReactNode {
  const [hasFailed, setFailed] = useState(false);

  function signOut(): void {
    access("signOut", {}).then(
      () => leaveFor("/sign-in"),
      () => setFailed(true),
    );
  }

  const label = (
    <>
      <UserRound aria-hidden className="size-4 sm:hidden" />
      <span className="sr-only">Menu for</span>{" "}
      <span dir="auto" className="max-w-32 truncate max-sm:sr-only">
        {account.name}
      </span>{" "}
      {roles && (
        <span className="text-muted max-w-44 truncate font-normal max-xl:hidden">{roles}</span>
      )}
    </>
  );

  return (
    <>
      <Menu
        label={label}
        triggerClassName="bg-sunken hover:bg-line flex min-h-8 shrink-0 items-center gap-1.5 rounded-full px-3 text-xs font-medium"
      >
        <div className="px-3 py-2">
          <p dir="auto" className="font-semibold">
            {account.name}
          </p>
          <p className="text-muted text-xs">{roles ?? account.email}</p>
        </div>
        <MenuSeparator />
        {children}
        <MenuItem>
          <Link href="/account">Account</Link>
        </MenuItem>
        {account.isAdministrator && (
          <MenuItem>
            <Link href="/administration">Administration</Link>
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem>
          <button type="button" onClick={signOut}>
            Sign out
          </button>
        </MenuItem>
      </Menu>
      {hasFailed && (
        <Dialog title="You are still signed in" onClose={() => setFailed(false)}>
          The server did not answer. Check your connection, then sign out again.
        </Dialog>
      )}
    </>
  );
}

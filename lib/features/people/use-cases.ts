export { getAccount } from "./get-account";
export { issueResetLink } from "./issue-reset-link";
export { listAccounts } from "./list-accounts";
export { setAdministrator } from "./set-administrator";
export {
  getSignOnSettings,
  removeSignOnSettings,
  saveSignOnSettings,
  testSignOnSettings,
} from "./single-sign-on/administer";
export { disconnectIdentity, getWaysIn } from "./single-sign-on/identities";

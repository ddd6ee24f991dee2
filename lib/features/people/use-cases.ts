export { getAccount } from "./get-account";
export { issueResetLink } from "./issue-reset-link";
export { listAccounts } from "./list-accounts";
export { setAdministrator } from "./set-administrator";

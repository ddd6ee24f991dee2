export { getAccount } from "./get-account";

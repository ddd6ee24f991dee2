export { purgeSource, resumePurge } from "./purge-source";

export { admitSource } from "./admit-source";
export { admitSources } from "./admit-sources";
export { attachReading } from "./attach-reading";
export { compareSourceVersions } from "./compare-source-versions";
export {
  decideSourceFlag,
  settleSourceFlagDispute,
  undoSourceFlagDecision,
} from "./decide-source-flag";
export { editSourceMetadata } from "./edit-source-metadata";
export { findInSource } from "./find-in-source";
export { getSource } from "./get-source";
export { listPages } from "./list-pages";
export { listSources } from "./list-sources";
export { locateOnPages } from "./locate-on-pages";
export { readWindow } from "./read-window";
export { setSourceTier } from "./tiers";
export { withdrawSource } from "./withdraw-source";
export { findSourceByLabel } from "./find-source-by-label";

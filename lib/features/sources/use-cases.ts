export { admitSource } from "./admit-source";
export { admitSources } from "./admit-sources";
export { compareSourceVersions } from "./compare-source-versions";
export { findInSource } from "./find-in-source";
export { getSource } from "./get-source";
export { listSources } from "./list-sources";
export { readWindow } from "./read-window";
export { withdrawSource } from "./withdraw-source";

export { cancelRun, resumeRun } from "./control-run";
export { getModel, getRun, listRuns } from "./read-runs";
export { getTrail } from "./trail";

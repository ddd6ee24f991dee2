export { exportBatch } from "./export-batch";
export { exportLayer2 } from "./export-layer-2";

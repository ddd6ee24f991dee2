// Use cases read and check in a real worker thread, which runs from a bundle.
export { bundleWorker as setup } from "../../scripts/support/bundle.mjs";

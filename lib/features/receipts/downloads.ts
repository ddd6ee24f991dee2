export { exportReceipt, exportReceiptReport } from "./export-receipt";

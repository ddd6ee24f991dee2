export { sourceFile, uploadedFile } from "./download-original";

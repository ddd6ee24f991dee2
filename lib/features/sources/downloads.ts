export { readingFile } from "./reading-file";

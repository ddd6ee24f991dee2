export { searchProject } from "./search-project";

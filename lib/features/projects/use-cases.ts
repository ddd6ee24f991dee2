export { createProject } from "./create-project";
export { getProject } from "./get-project";
export { listProjects } from "./list-projects";

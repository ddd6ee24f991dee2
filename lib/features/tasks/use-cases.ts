export { addComment } from "./add-comment";
export { leaseTask } from "./lease-task";
export { listActivity, verifyAuditLog } from "./list-activity";
export { listMyWork } from "./list-my-work";
export { skipTask } from "./skip-task";
export { listActivityChoices } from "./list-activity-choices";
export { getPulse } from "./get-pulse";
export { listInbox, markInboxRead } from "./inbox/read-inbox";

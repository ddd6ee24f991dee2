import { expect, test } from "vitest";
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { TASK_DETAILS, type Task } from "@/lib/features/tasks/task";
import { database } from "@/lib/platform/database/client";
import { newBusyProject } from "@/tests/support/busy-project";
import { useTestDatabase } from "@/tests/support/database";

useTestDatabase();

function withHandlersInOrder(task: Task): Task {
  task.quote?.handlers.sort((one, other) => one.actorId.localeCompare(other.actorId));
  return task;
}

test("the hand-written query gives every kind of task just as Prisma would", async () => {
  const { coordinator, reviewer, batchId, recheck } = await newBusyProject();
  await coordinator.assignRechecks({ batchId, assigneeId: reviewer.memberId });
  await reviewer.leaseTask(recheck);

  const orderBy = { id: "desc" } as const;
  const expected = await database().task.findMany({ orderBy, include: TASK_DETAILS });
  for (const relation of Object.keys(TASK_DETAILS).filter((name) => name !== "distillate")) {
    expect(
      expected.some((task) => [task[relation as keyof Task]].flat()[0]),
      relation,
    ).toBe(true);
  }
  const loaded = await findTasks(database(), { orderBy });
  expect(loaded.map(withHandlersInOrder)).toStrictEqual(expected.map(withHandlersInOrder));
}, 600_000);

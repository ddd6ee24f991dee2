import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CappedWorker, type Caps } from "./capped-worker";

const folder = mkdtempSync(path.join(tmpdir(), "quotegate-worker-"));
const filename = path.join(folder, "worker.mjs");
writeFileSync(
  filename,
  `import { existsSync, writeFileSync } from "node:fs";
  export default function (order) {
    const hoard = [];
    if (order === "spin") for (;;);
    if (order === "fill the heap") for (;;) hoard.push(new Array(10_000).fill(hoard.length));
    if (order === "fill buffers") while (hoard.length < 600) hoard.push(Buffer.alloc(1 << 20, 1));
    if (order === "fill buffers") for (;;);
    if (order === "die") process.exit(1);
    if (order === "die once" && !existsSync(import.meta.filename + ".died")) {
      writeFileSync(import.meta.filename + ".died", "");
      process.exit(1);
    }
    return order + " done";
  }`,
);
afterAll(() => rmSync(folder, { recursive: true }));

function worker(caps: Partial<Caps> = {}) {
  const started = new CappedWorker(filename, { seconds: 50, megabytes: 128, ...caps });
  onTestFinished(() => started.stop());
  return started;
}

test("work that never ends is stopped, and says so", async () => {
  await expect(worker({ seconds: 0.2 }).ask("spin")).rejects.toThrow(/took longer than/);
});

test.each(["fill the heap", "fill buffers"])(
  "work that would %s is stopped, and the next runs",
  async (order) => {
    const capped = worker();
    const [greedy, next] = [capped.ask(order), capped.ask("reading")];
    await expect(greedy).rejects.toThrow(/more than the 128 MB/);
    expect(await next).toBe("reading done");
  },
);

test("work can be cancelled while it runs, and the next runs", async () => {
  const capped = worker();
  await capped.ask("warming up");
  const cancel = new AbortController();
  const spinning = capped.ask("spin", cancel.signal);
  setTimeout(() => cancel.abort(new Error("Cancelled by a person")), 50);
  await expect(spinning).rejects.toThrow("Cancelled by a person");
  expect(await capped.ask("reading")).toBe("reading done");
});

test("the work of a thread that dies is given to the next", async () => {
  expect(await worker().ask("die once")).toBe("die once done");
});

test("work that ends two threads fails, and no other work does", async () => {
  const capped = worker();
  await expect(capped.ask("die")).rejects.toMatchObject({ name: "Outage", kind: "worker" });
  expect(await capped.ask("reading")).toBe("reading done");
});

test.each(["process.exit(1)", "throw new Error('Broken')"])(
  "a thread that does %s as it starts leaves no work waiting",
  async (fault) => {
    const broken = path.join(folder, `broken-${fault.length}.mjs`);
    writeFileSync(broken, `${fault}; export default () => "done";`);
    const capped = new CappedWorker(broken, { seconds: 50, megabytes: 128 });
    onTestFinished(() => capped.stop());
    await expect(capped.ask("reading")).rejects.toMatchObject({ name: "Outage" });
    writeFileSync(broken, `export default () => "done";`);
    expect(await capped.ask("reading")).toBe("done");
  },
);

test("uninterrupted work outlasts the cap on time", async () => {
  expect(await worker({ seconds: 0.001 }).askUninterrupted("reading")).toBe("reading done");
});

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runStep } from "../../tools/bundling/step";
import { scratchFolder } from "../support/command";

/** A file's time moves in ticks of some milliseconds. */
const TICK_MS = 25;

async function edit(path, text) {
  await sleep(TICK_MS);
  writeFileSync(path, text);
  await sleep(TICK_MS);
}

/** A step whose input names its output. */
async function namingStep() {
  const folder = scratchFolder();
  const input = join(folder, "input");
  await edit(input, "a");
  const run = (meanwhile) =>
    runStep(
      "test",
      async () => {
        const output = join(folder, readFileSync(input, "utf8"));
        await meanwhile?.();
        writeFileSync(output, "made");
        return { inputs: [input], outputs: [output] };
      },
      { receipts: folder },
    );
  return { run, input, at: (name) => join(folder, name) };
}

test("a step runs again only when an input changes, and removes what it no longer makes", async () => {
  const { run, input, at } = await namingStep();
  expect([await run(), await run()]).toEqual([true, false]);
  await edit(input, "b");
  expect([await run(), await run()]).toEqual([true, false]);
  expect([existsSync(at("a")), existsSync(at("b"))]).toEqual([false, true]);
});

test("an output that is missing or altered is made again", async () => {
  const { run, at } = await namingStep();
  await run();
  rmSync(at("a"));
  expect(await run()).toBe(true);
  await edit(at("a"), "altered");
  await run();
  expect(readFileSync(at("a"), "utf8")).toBe("made");
});

test("an edit during a step is not missed", async () => {
  const { run, input, at } = await namingStep();
  await run(() => edit(input, "b"));
  await run();
  expect(existsSync(at("b"))).toBe(true);
});

test("a step that fails keeps the old output, and is tried again", async () => {
  const { run, input, at } = await namingStep();
  await run();
  await edit(input, "b");
  await expect(run(() => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  expect(existsSync(at("a"))).toBe(true);
  expect(await run()).toBe(true);
});

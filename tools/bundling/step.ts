import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { writeAtomically } from "../write-atomically";

export const ROOT = join(__dirname, "../..");
export const RECEIPTS = join(ROOT, "dist/.steps");

/** Paths are absolute, or relative to the project's root. */
export interface Touched {
  inputs: string[];
  outputs: string[];
}

export interface StepOptions {
  receipts?: string;
  /** Whatever decides the outputs besides files, such as a setting. */
  variant?: string;
}

interface Receipt extends Touched {
  fingerprint: string;
}

/** What can change any step's outputs. */
const COMMON_INPUTS = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  ...filesUnder(__dirname),
];

/**
 * Runs `make`, unless none of the files that it last read or wrote has changed, and removes what it
 * no longer writes. Several builds may run at once. Says whether it ran.
 */
export async function runStep(
  name: string,
  make: () => Promise<Touched>,
  { receipts = RECEIPTS, variant = "" }: StepOptions = {},
): Promise<boolean> {
  const receiptPath = join(receipts, `${name}.json`);
  const last = readReceipt(receiptPath);
  const isUnchanged =
    last.fingerprint === fingerprintOf([...last.inputs, ...last.outputs], variant);
  if (isUnchanged && last.outputs.every(changedAt)) return false;

  const startedAt = Date.now();
  const touched = await make();
  const inputs = [...new Set([...COMMON_INPUTS, ...touched.inputs])].map(fromRoot);
  const outputs = touched.outputs.map(fromRoot);
  for (const path of last.outputs) {
    if (!outputs.includes(path)) rmSync(resolve(ROOT, path), { force: true });
  }
  const wasEditedMeanwhile = inputs.some((path) => changedAt(path) > startedAt);
  const fingerprint = wasEditedMeanwhile ? "" : fingerprintOf([...inputs, ...outputs], variant);
  writeAtomically(receiptPath, JSON.stringify({ inputs, outputs, fingerprint }));
  return true;
}

/** Removes the outputs and receipts of steps that are no longer run. */
export function dropSteps(isDropped: (name: string) => boolean, receipts: string): void {
  for (const file of existsSync(receipts) ? readdirSync(receipts) : []) {
    if (!file.endsWith(".json") || !isDropped(basename(file, ".json"))) continue;
    const receiptPath = join(receipts, file);
    for (const path of [...readReceipt(receiptPath).outputs, receiptPath]) {
      rmSync(resolve(ROOT, path), { force: true });
    }
  }
}

export function filesUnder(directory: string): string[] {
  return readdirSync(resolve(ROOT, directory), { recursive: true, encoding: "utf8" })
    .map((name) => resolve(ROOT, directory, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Receipts hold relative paths, so that a copy of the project never touches the original. */
function fromRoot(path: string): string {
  return relative(ROOT, resolve(ROOT, path));
}

function readReceipt(path: string): Receipt {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return { inputs: [], outputs: [], fingerprint: "" };
  }
}

function fingerprintOf(paths: string[], variant: string): string {
  return createHash("sha256")
    .update(variant + paths.map(changedAt).join())
    .digest("hex");
}

/** The status time, which no copy or unpacking can set back. Zero for a missing file. */
function changedAt(path: string): number {
  return statSync(resolve(ROOT, path), { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

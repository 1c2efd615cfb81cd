#!/usr/bin/env node
import { CommanderError } from "commander";
import type { Problem } from "../core/problem";
import { createProgram } from "./program";

const FAILURE = 1;
const BAD_USAGE = 2;

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // It has printed its own message, or the help.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    return;
  }
  const { message = String(error), code } = Object(error) as Partial<Problem>;
  process.stderr.write(`error: ${message.replace(/\s*\n\s*/g, " ")}\n`);
  process.exitCode = code === "invalid_request" ? BAD_USAGE : FAILURE;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

createProgram({ input: process.stdin, output: process.stdout, notes: process.stderr })
  .parseAsync()
  .catch(fail);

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
  const { message = String(error), code, field } = Object(error) as Partial<Problem>;
  process.stderr.write(`error: ${withFlag(message, field).replace(/\s*\n\s*/g, " ")}\n`);
  process.exitCode = code === "invalid_request" ? BAD_USAGE : FAILURE;
}

/** The games' rules name a setting as the API does: `maxStrikes` for `--max-strikes`. */
function withFlag(message: string, field = ""): string {
  const flag = `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const wasTyped = process.argv.some((argument) => argument.split("=")[0] === flag);
  return wasTyped && message.startsWith(`${field} `) ? message.replace(field, flag) : message;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

createProgram({ input: process.stdin, output: process.stdout, notes: process.stderr })
  .parseAsync()
  .catch(fail);

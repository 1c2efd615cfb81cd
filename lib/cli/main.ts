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

/** Names a setting as it was typed: `--max-strikes` for `maxStrikes`, `--port` for `PORT`. */
function withFlag(message: string, field = ""): string {
  const flag = `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const isSubject = message.startsWith(`${field} `);
  const flagged = isSubject && wasTyped(flag) ? message.replace(field, flag) : message;
  return wasTyped("--port") ? flagged.replace(/\bPORT\b/, "--port") : flagged;
}

function wasTyped(flag: string): boolean {
  return process.argv.some((argument) => argument.split("=")[0] === flag);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

// There is nowhere left to say that this failed, and a server should go on.
process.stderr.on("error", () => undefined);

createProgram({ input: process.stdin, output: process.stdout, notes: process.stderr })
  .parseAsync()
  .catch(fail);

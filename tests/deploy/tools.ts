import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../offline/server";

const CURE = "Run tests/deploy/install-tools, which needs micromamba.";

/** The path of a program in `.tools`. */
export function tool(name) {
  const path = join(ROOT, ".tools/bin", name);
  if (!existsSync(path)) throw new Error(`${path} is missing. ${CURE}`);
  return path;
}

export async function startMoto() {
  const child = spawn(tool("python"), [join(__dirname, "serve_moto.py")]);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const ended = once(child, "close");
  const [port] = await Promise.race([
    once(child.stdout, "data"),
    ended.then(() => Promise.reject(new Error(`moto did not start. ${CURE}\n${errors}`))),
  ]);
  return {
    endpoint: `http://127.0.0.1:${Number(port)}`,
    async close() {
      child.kill();
      await ended;
    },
  };
}

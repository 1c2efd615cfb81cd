import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Not `localhost`, which browsers trust as if it were HTTPS. */
export const HOST = "wordgames.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function findBrowser() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    CHROMIUM_PATH
      ? `CHROMIUM_PATH is ${CHROMIUM_PATH}, but no file is there.`
      : "No Chromium or Chrome is on PATH. Install one, or set CHROMIUM_PATH to its executable.",
  );
}

/** A browser that can reach `HOST`, on this computer, and nothing else. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  });
}

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { useServer } from "./support";

const ROOT = join(__dirname, "../..");
const rig = useServer();

const {
  metafile,
  outputFiles: [bundle],
} = buildSync({
  absWorkingDir: ROOT,
  entryPoints: ["lib/client/index.ts"],
  platform: "browser",
  globalName: "wordgames",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
});

test("a browser bundle holds the client's own files only, in under 6 KB gzipped", () => {
  expect(Object.keys(metafile.inputs).filter((file) => !file.startsWith("lib/client/"))).toEqual(
    [],
  );
  expect(gzipSync(bundle.contents).length).toBeLessThan(6000);
});

test("it runs with no more than a page on plain HTTP has, at a relative address", async () => {
  const page = {
    ...{ AbortController, TextDecoder, URLSearchParams, setTimeout, clearTimeout },
    location: {},
    crypto: { getRandomValues: (bytes) => crypto.getRandomValues(bytes) },
    fetch: (url, init) => fetch(new URL(url, rig.url), init),
  };
  const exported = runInNewContext(`${bundle.text}; wordgames`, page);
  expect(Object.keys(exported).sort()).toEqual([
    "LIMITS",
    "WordgamesError",
    "createClient",
    "isPassing",
    "newIdempotencyKey",
    "tidyRoomCode",
  ]);
  const game = await exported.createClient({ baseUrl: "" }).createHangmanGame({ word: "dog" });
  expect(game.userWord).toBe("***");
});

test("the committed types are those of the OpenAPI document", () => {
  const script = ["--import", "tsx", "tools/client-types.ts", "--check"];
  const { status, stderr } = spawnSync(process.execPath, script, { cwd: ROOT, encoding: "utf8" });
  expect({ status, stderr: status === 0 ? "" : stderr }).toEqual({ status: 0, stderr: "" });
});

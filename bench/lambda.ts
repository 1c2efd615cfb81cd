// The `api` function as it is deployed, beside a bare handler: cold start, a warm move, memory.
// `--cold` gives the first alone.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { unzipSync } from "fflate";
import { bundledLanguages, listFor, type Role } from "../lib/words/bundled";
import { DEFAULT_LANGUAGE } from "../lib/words/language-tags";
import { writeAtomically } from "../tools/write-atomically";
import { withDatabase } from "./support/database";
import { clientOf, eventOf, hostFunction } from "./support/functions";
import { median } from "./support/measure";
import { printMachine, printTable, type Row } from "./support/report";
import { inScratchFolder } from "./support/server";

const COLD_STARTS = 60;
const COLD_STARTS_BY_LANGUAGE = 20;
const WARM_GAMES = 400;
const GAMES_FOR_MEMORY = 1000;
const NO_BODY = Buffer.alloc(0);

interface Times {
  milliseconds: number;
  processorMs: number;
}

type Pair = [api: Times, bare: Times];

interface Bundles {
  api: string;
  bare: string;
}

function prepare(directory: string): Bundles {
  execFileSync("npx", ["serverless", "package", "--package", directory], {
    env: { ...process.env, AWS_ENDPOINT_URL: "http://127.0.0.1:9", SLS_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const files = unzipSync(readFileSync(join(directory, "api.zip")));
  for (const [name, bytes] of Object.entries(files)) writeAtomically(join(directory, name), bytes);
  const bare = join(directory, "bare.js");
  buildSync({
    entryPoints: [join(__dirname, "support/bare-handler.ts")],
    outfile: bare,
    bundle: true,
    minify: true,
    platform: "node",
    mainFields: ["module", "main"],
  });
  return { api: join(directory, "dist/handlers/api.js"), bare };
}

/** From the script's first line to its answer, in a new process. */
function coldStart(bundle: string, game = "boggle", wordList?: string): Times {
  const headers = { "idempotency-key": randomUUID(), "content-type": "application/json" };
  const body = wordList ? Buffer.from(JSON.stringify({ wordList })) : NO_BODY;
  const event = JSON.stringify(eventOf("POST", `/v1/${game}/games`, headers, body));
  const script = join(__dirname, "support/cold-start.js");
  const output = execFileSync(process.execPath, [script, bundle, event], { encoding: "utf8" });
  const { statusCode, ...times } = JSON.parse(output.trim().split("\n").at(-1) ?? "");
  if (statusCode !== 201) throw new Error(`The first game was a ${statusCode}.`);
  return times;
}

function coldStarts({ api, bare }: Bundles): Pair[] {
  return Array.from({ length: COLD_STARTS }, () => [coldStart(api), coldStart(bare)]);
}

/** Each language's first game beside the default language's. */
function firstGames(bundle: string, game: string, role: Role): Row[] {
  const times = new Map(bundledLanguages().map((language) => [language, [] as number[]]));
  for (let turn = 0; turn < COLD_STARTS_BY_LANGUAGE; turn++) {
    for (const [language, taken] of times) {
      taken.push(coldStart(bundle, game, listFor(language, role)).processorMs);
    }
  }
  const usual = median(times.get(DEFAULT_LANGUAGE) ?? []);
  return [...times].map(([Language, taken]) => ({
    Game: game,
    Language,
    ms: median(taken),
    Ratio: median(taken) / usual,
  }));
}

async function warmGuesses(bundles: Bundles): Promise<Pair[]> {
  const [api, bare] = [hostFunction(bundles.api), hostFunction(bundles.bare)];
  const client = clientOf(api.invoke);
  const pairs: Pair[] = [];
  for (let games = 0; games < WARM_GAMES; games++) {
    const { id } = await client.createHangmanGame({ word: "xylophone" });
    for (const letter of "eaoitnlhpy") {
      await client.guess(id, { letter });
      await bare.invoke(eventOf("POST", "/move", {}, NO_BODY));
      pairs.push([api.last, bare.last]);
    }
  }
  api.stop();
  bare.stop();
  return pairs.slice(pairs.length / 2);
}

/** Games of both kinds on every bundled list, with evil mode, difficulty and larger boards. */
async function peakMemory(bundle: string): Promise<number> {
  const api = hostFunction(bundle);
  const client = clientOf(api.invoke);
  for (let pair = 0; pair < GAMES_FOR_MEMORY / 2; pair++) {
    const wordList = ["common", "standard", "full"][pair % 3];
    const variant = [{}, {}, { mode: "evil" as const }, { difficulty: "hard" as const }][pair % 4];
    const hangman = await client.createHangmanGame({ wordList, ...variant });
    for (const letter of "eaoit") await client.guess(hangman.id, { letter }).catch(unlessOver);
    await client.finishHangmanGame(hangman.id);
    const boggle = await client.createBoggleGame({ wordList, size: [4, 4, 4, 5, 6][pair % 5] });
    await client.submitWords(boggle.id, { words: ["tea", "sent", "rain"] });
    await client.finishBoggleGame(boggle.id);
  }
  api.stop();
  return api.last.peakMegabytes;
}

function unlessOver(error: { code?: string }): void {
  if (error.code !== "game_over") throw error;
}

function compared(name: string, pairs: Pair[]): Row[] {
  return (["milliseconds", "processorMs"] as const).map((kind) => ({
    Measure: kind === "processorMs" ? `${name}, processor` : name,
    "api, ms": median(pairs.map(([ours]) => ours[kind])),
    "Bare, ms": median(pairs.map(([, bare]) => bare[kind])),
    Ratio: median(pairs.map(([ours, bare]) => ours[kind] / bare[kind])),
  }));
}

const { values } = parseArgs({ options: { cold: { type: "boolean" } } });

void withDatabase(() =>
  inScratchFolder(async (directory) => {
    const bundles = prepare(directory);
    printMachine();
    printTable("Medians, interleaved", [
      ...compared("First line to first Boggle game", coldStarts(bundles)),
      ...(values.cold ? [] : compared("Warm Hangman guess", await warmGuesses(bundles))),
    ]);
    if (values.cold) return;
    printTable("First line to first game, by language: medians of processor time", [
      ...firstGames(bundles.api, "boggle", "standard"),
      ...firstGames(bundles.api, "hangman", "common"),
    ]);
    const megabytes = Math.round(await peakMemory(bundles.api));
    console.log(`\nPeak memory over ${GAMES_FOR_MEMORY} games: ${megabytes} MB`);
  }),
);

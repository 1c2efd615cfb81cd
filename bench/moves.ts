// Signed-in moves a second through `wordgames serve`, with its default limits, and the server's
// processor time for each, which is read from Linux's /proc. `--against` names another build's
// `cli.js`, which then takes turns with this one.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { createClient } from "../lib/client";
import { SECOND } from "../lib/core/time";
import { median } from "./support/measure";
import { printMachine, printTable } from "./support/report";
import { COMMAND, withServer } from "./support/server";

const PLAYERS = 25;
const GAMES_A_TURN = 3;
const GUESSES = "abcdefghijklmnopqrst";
const WARM_UP_TURNS = 2;
const TURNS = 9;
const TICK_MS = 10;

interface Server {
  command: string;
  url: string;
  pid: number;
}

function processorMsOf({ pid }: Server): number {
  const [user, system] =
    readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
  return (Number(user) + Number(system)) * TICK_MS;
}

/** Not by `fetch`, which would take as much of the machine as the server does. */
async function guess(url: string, token: string, letter: string): Promise<void> {
  const headers = { authorization: `Bearer ${token}`, "idempotency-key": randomUUID() };
  const sending = request(url, { method: "POST", headers }).end(JSON.stringify({ letter }));
  const [response] = await once(sending, "response");
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(answer);
}

/** Makes a player's games, and gives the way to play them. */
async function newPlayer(baseUrl: string): Promise<() => Promise<void>> {
  const anyone = createClient({ baseUrl });
  const { token } = await anyone.createPlayer();
  const ids: string[] = [];
  while (ids.length < GAMES_A_TURN) {
    ids.push((await anyone.with({ token }).createHangmanGame({ word: "lazy", maxStrikes: 26 })).id);
  }
  return async () => {
    for (const id of ids) {
      for (const letter of GUESSES)
        await guess(`${baseUrl}/v1/hangman/games/${id}/guesses`, token, letter);
    }
  };
}

async function turn(server: Server): Promise<{ rate: number; processorMs: number }> {
  const players = await Promise.all(Array.from({ length: PLAYERS }, () => newPlayer(server.url)));
  const moves = PLAYERS * GAMES_A_TURN * GUESSES.length;
  const [start, before] = [performance.now(), processorMsOf(server)];
  await Promise.all(players.map((play) => play()));
  return {
    rate: (moves * SECOND) / (performance.now() - start),
    processorMs: (processorMsOf(server) - before) / moves,
  };
}

async function compare(servers: Server[]): Promise<void> {
  const turns = new Map(
    servers.map((server) => [server, [] as Awaited<ReturnType<typeof turn>>[]]),
  );
  for (let count = -WARM_UP_TURNS; count < TURNS; count++) {
    for (const [server, taken] of turns) {
      const measured = await turn(server);
      if (count >= 0) taken.push(measured);
    }
  }
  const rows = [...turns].map(([{ command }, taken]) => ({
    Build: command,
    "Moves a second": Math.round(median(taken.map(({ rate }) => rate))),
    "Processor ms a move": median(taken.map(({ processorMs }) => processorMs)),
  }));
  printMachine();
  printTable(`${PLAYERS} players at once: medians of ${TURNS} turns`, rows);
}

function startEach([command, ...rest]: string[], started: Server[] = []): Promise<void> {
  if (command === undefined) return compare(started);
  return withServer(command, (url, pid) => startEach(rest, [...started, { command, url, pid }]));
}

const { values } = parseArgs({ options: { against: { type: "string", multiple: true } } });
void startEach([COMMAND, ...(values.against ?? [])]);

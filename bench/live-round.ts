// What live scores add to a class's round, played second by second on a clock that is not real.
import { PRICES } from "../lib/ceiling/prices";
import type { Client, Room } from "../lib/client";
import { untilNextRead } from "../lib/client/room-watch";
import { seededRandom } from "../lib/core/random";
import { MINUTE, SECOND } from "../lib/core/time";
import type { HttpHandler } from "../lib/http/gateway";
import { Dictionary, solveBoard } from "../lib/index";
import { readConfig } from "../lib/services/config";
import { clientOf } from "./support/functions";
import { createMeter, type Meter, priceOf, type Reading } from "./support/meter";
import { printTable, type Row } from "./support/report";

const BOARD = "perslatgsineters";
const WORDS_A_MINUTE = 20 / 3;
/** Requests go to these in turn, and each has caches of its own. */
const FUNCTIONS = 4;

interface Plan {
  size: number;
  seconds: number;
  liveScores: boolean;
  hasSockets: boolean;
}

/** Runs what is planned in the order of its times, and moves the clock to each. */
class Timeline {
  now = Date.now();
  private readonly planned: { time: number; work: () => Promise<unknown> }[] = [];

  at(time: number, work: () => Promise<unknown>): void {
    const place = this.planned.findLastIndex((other) => other.time <= time) + 1;
    this.planned.splice(place, 0, { time, work });
  }

  async run(): Promise<void> {
    for (let next = this.planned.shift(); next; next = this.planned.shift()) {
      this.now = Math.ceil(next.time);
      await next.work();
    }
  }
}

/** A browser behind a school's one address, with the default limits. A refusal ends the benchmark. */
export function schoolClient(meter: Meter, address: string): Client {
  const functions = Array.from({ length: FUNCTIONS }, () =>
    meter.startFunction(({ config }) => {
      config.rateLimits = readConfig({}).rateLimits;
    }),
  );
  let requests = 0;
  return clientOf((event) => {
    const handler = functions[requests++ % FUNCTIONS] as HttpHandler;
    return handler({ ...event, headers: { ...event.headers, "accept-encoding": "gzip" } });
  }, address);
}

/** What a round uses from its deal to its standings, and the longest waits for a score in it. */
export async function playRound(
  plan: Plan,
  address: string,
): Promise<{ used: Reading; longestWait: { host: number; pupil: number } }> {
  const { size, seconds, liveScores, hasSockets } = plan;
  const timeline = new Timeline();
  const meter = createMeter(() => timeline.now);
  const school = schoolClient(meter, address);
  const random = seededRandom(1);
  const { words } = solveBoard(BOARD, Dictionary.bundled("standard"));

  const host = school.with({ token: (await school.createPlayer()).token });
  const { code } = await host.createRoom({ hostPlays: false });
  const screens = new Map<Client, string | undefined>([[host, undefined]]);
  while (screens.size <= size) {
    const { id, token } = await school.createPlayer();
    const pupil = school.with({ token });
    await pupil.joinRoom(code);
    screens.set(pupil, id);
  }
  for (const screen of hasSockets ? screens.keys() : []) {
    await meter.connectSocket((await screen.createSocketUrl(code)).url);
  }

  /** Each word that was played, with its game's score after it. */
  const moves: { playerId: string; score: number; time: number }[] = [];
  const longestWait = { host: 0, pupil: 0 };

  async function play(pupil: Client, gameId: string, playerId: string): Promise<void> {
    await pupil.getBoggleGame(gameId);
    for (const { word } of words.slice(0, Math.round((WORDS_A_MINUTE * seconds) / 60))) {
      timeline.at(timeline.now + random() * (seconds - 2) * SECOND, async () => {
        const { game } = await pupil.submitWords(gameId, { words: [word] });
        moves.push({ playerId, score: game.score, time: timeline.now });
      });
    }
  }

  /** Reads the room when `watchRoom` would, and the game at the start and at the end. */
  function watch(screen: Client, playerId: string | undefined): void {
    let [hasBegun, movesSeen] = [false, 0];
    function noteWait({ round }: Room): void {
      if (!round?.live) return;
      const scores = new Map(round.live.map(({ player, score }) => [player.id, score]));
      const who = playerId ? "pupil" : "host";
      for (let move = moves[movesSeen]; move; move = moves[++movesSeen]) {
        if ((scores.get(move.playerId) ?? 0) < move.score) break;
        longestWait[who] = Math.max(longestWait[who], timeline.now - move.time);
      }
    }
    async function read(): Promise<void> {
      const room = await screen.getRoom(code);
      const { status, gameId } = room.round ?? {};
      if (status === "finished") {
        if (gameId) await screen.getBoggleGame(gameId);
        return;
      }
      if (status === "playing" && gameId && playerId && !hasBegun) {
        hasBegun = true;
        await play(screen, gameId, playerId);
      }
      noteWait(room);
      timeline.at(timeline.now + Math.max(1, untilNextRead(room, hasSockets)), read);
    }
    timeline.at(timeline.now, read);
  }

  const used = await meter.readingOf(async () => {
    await host.startRound(code, { gameType: "boggle", board: BOARD, seconds, liveScores });
    for (const [screen, playerId] of screens) watch(screen, playerId);
    await timeline.run();
  });
  return { used, longestWait };
}

async function measure(plan: Plan, address: string): Promise<Row> {
  const { size, seconds, liveScores, hasSockets } = plan;
  const { used, longestWait } = await playRound(plan, address);
  return {
    Class: size,
    Seconds: seconds,
    Sockets: hasSockets ? "yes" : "no",
    "Live scores": liveScores ? "yes" : "no",
    Requests: used.requests,
    "Read units": used.readUnits,
    "Write units": used.writeUnits,
    Pushes: used.pushes,
    "Handler s": used.milliseconds / SECOND,
    "MB a minute": used.bytesSent / 1e6 / ((seconds * SECOND) / MINUTE),
    $: (priceOf(used) + used.bytesSent * PRICES.byteSent) / 1e6,
    "Host waits s": liveScores ? longestWait.host / SECOND : "",
    "Pupil waits s": liveScores ? longestWait.pupil / SECOND : "",
  };
}

export async function printLiveRounds(): Promise<void> {
  const usual = { seconds: 180, hasSockets: true };
  const plans: Plan[] = [
    { ...usual, size: 20, liveScores: false },
    { ...usual, size: 20, liveScores: true },
    { ...usual, size: 200, liveScores: false },
    { ...usual, size: 200, liveScores: true },
    // The most that a class sends from one address: every phone polls.
    { size: 200, seconds: 60, liveScores: true, hasSockets: false },
  ];
  const rows = [];
  for (const plan of plans) rows.push(await measure(plan, `192.0.2.${rows.length + 1}`));
  printTable("A round from the deal to the standings, with data transfer", rows);
}

// The processor time of evil Hangman beside classic, in the built functions: moves, and a report.
// `--moves` leaves the report out.
import type { Client, HangmanSettings } from "../lib/client";
import { mapConcurrently } from "../lib/core/async";
import { randomId } from "../lib/core/ids";
import { seededRandom, shuffled } from "../lib/core/random";
import { hangman } from "../lib/hangman/game";
import type { HangmanPuzzle } from "../lib/hangman/puzzle";
import { MODES, MOST_STRIKES, type Mode } from "../lib/hangman/settings";
import { type Context, createContext } from "../lib/services/context";
import { roundGameId } from "../lib/services/games/access";
import { type Game, gameKey } from "../lib/store/records/games";
import { puzzleKey } from "../lib/store/records/puzzles";
import { roomKey, roundKey, summaryKey } from "../lib/store/records/rooms";
import { bundledLexicon } from "../lib/words/bundled";
import type { Lexicon } from "../lib/words/lexicon";
import { withDatabase } from "./support/database";
import { buildFunctions, clientOf, type HostedFunction, startFunction } from "./support/functions";
import { ENGLISH_ORDER } from "./support/letters";
import { median } from "./support/measure";
import { printMachine, printTable, type Row } from "./support/report";

const MEMBERS = 200;
const ROUNDS = 35;
const COLD_STARTS = 9;
const GUESSES = 25;
const random = seededRandom(1);

/** The median time of a call that is the first in its process. */
async function cold(
  name: "api" | "heavy",
  call: (client: Client, turn: number) => Promise<unknown>,
): Promise<number> {
  const times: number[] = [];
  while (times.length < COLD_STARTS) {
    const hosted = startFunction(name);
    await call(clientOf(hosted.invoke), times.length).finally(hosted.stop);
    times.push(hosted.last.processorMs);
  }
  return Math.round(median(times));
}

/** 10,500 distinct characters, which fill an evil puzzle's 32 KB. */
function japaneseWords(length: number): string[] {
  const character = (place: number): string => String.fromCodePoint(0x4e00 + place);
  return Array.from({ length: 10_500 / length }, (_, word) =>
    Array.from({ length }, (_, place) => character(word * length + place)).join(""),
  );
}

async function moves(
  api: HostedFunction,
  Game: string,
  settings: HangmanSettings,
  guesses: readonly Parameters<Client["guess"]>[1][],
): Promise<Row> {
  const client = clientOf(api.invoke);
  let slowest = 0;
  const ids: string[] = [];
  while (ids.length < COLD_STARTS) {
    const { id } = await client.createHangmanGame({ ...settings, maxStrikes: MOST_STRIKES });
    for (const guess of guesses.slice(0, -1)) {
      await client.guess(id, guess);
      slowest = Math.max(slowest, api.last.processorMs);
    }
    ids.push(id);
  }
  const last = guesses.at(-1) as (typeof guesses)[number];
  return {
    Game,
    "Slowest warm guess": Math.round(slowest),
    "Cold read": await cold("api", (own, turn) => own.getHangmanGame(ids[turn] as string)),
    "Cold last guess": await cold("api", (own, turn) => own.guess(ids[turn] as string, last)),
  };
}

/** A pupil guesses common letters, in an order of their own. */
function playedLog(puzzle: HangmanPuzzle): string[] {
  const log: string[] = [];
  for (const letter of [
    ...shuffled(ENGLISH_ORDER.slice(0, 16), random),
    ...ENGLISH_ORDER.slice(16),
  ]) {
    log.push(letter);
    if (hangman.isDecided(puzzle, log)) break;
  }
  return log;
}

/** Playing every move would take an hour, so an empty round is copied, with new puzzles and logs. */
async function fillRoom({ table }: Context, code: string, mode: Mode): Promise<void> {
  const room = await table.get(roomKey(code));
  const [first] = room?.rounds ?? [];
  const round = first && (await table.get(roundKey(first.id)));
  if (!room || !round) throw new Error("The room has no round.");
  const record = await table.get(puzzleKey(round.id));
  const summary = await table.get(summaryKey(round.id));
  const game = await table.get(gameKey(roundGameId(round.id, round.playerIds[0] as string)));
  if (!record || !summary) throw new Error("The round is not finished.");

  const rounds = Array.from({ length: ROUNDS }, () => ({ ...first, id: randomId() }));
  for (const [place, { id }] of rounds.entries()) {
    const settings = { mode, length: 8, maxStrikes: 12 };
    const content = hangman.makePuzzle(settings, bundledLexicon("standard") as Lexicon, random);
    await table.put(puzzleKey(id), { ...record, content });
    await table.put(summaryKey(id), summary);
    await table.put(roundKey(id), { ...round, id, number: place + 1 });
    await mapConcurrently(round.playerIds, (ownerId) => {
      const played = { id: roundGameId(id, ownerId), ownerId, log: playedLog(content) };
      return table.put(gameKey(played.id), { ...(game as Game), ...played });
    });
  }
  await table.put(roomKey(code), { ...room, rounds });
}

async function reports(client: Client): Promise<Row> {
  const { token } = await client.createPlayer();
  const host = client.with({ token });
  const { code } = await host.createRoom({ hostPlays: false });
  for (let joined = 0; joined < MEMBERS; joined++) {
    await client.with({ token: (await client.createPlayer()).token }).joinRoom(code);
  }
  await host.startRound(code, { gameType: "hangman", countdown: 0 });
  await host.finishRound(code, 1);

  const context = createContext(process.env);
  const times = { classic: 0, evil: 0 };
  for (const mode of MODES) {
    await fillRoom(context, code, mode);
    times[mode] = await cold("heavy", async (own) => {
      const rows = (await own.with({ token }).getReport(code)).trim().split("\n").length - 1;
      if (rows !== MEMBERS * ROUNDS) throw new Error(`The report has ${rows} rows.`);
    });
  }
  return { ...times, ratio: times.evil / times.classic };
}

void withDatabase(async () => {
  await buildFunctions();
  const [api, heavy] = [startFunction("api"), startFunction("heavy")];
  try {
    const { token } = await clientOf(api.invoke).createPlayer();
    const teacher = clientOf(heavy.invoke).with({ token });
    const commonest = ENGLISH_ORDER.slice(0, 10).map((letter) => ({ letter }));
    const evil = { wordList: "standard", length: 8, mode: "evil" as const };
    const rows = [
      await moves(api, "Classic", { word: "xylophone" }, commonest),
      await moves(api, "Evil, 2,000 English words", evil, commonest),
    ];
    for (const length of [6, 100]) {
      const words = japaneseWords(length);
      const { id } = await teacher.uploadWordList({ words }, { language: "ja" });
      const guesses = words
        .slice(0, GUESSES)
        .map((word, turn) => (turn === 0 ? { word } : { letter: word.charAt(0) }));
      const name = `Evil, Japanese words of ${length}`;
      rows.push(await moves(api, name, { wordList: id, mode: "evil" }, guesses));
    }
    printMachine();
    printTable("Processor time, ms", rows);
    if (process.argv.includes("--moves")) return;
    const title = `A cold report of ${MEMBERS} members and ${ROUNDS} rounds, ms`;
    printTable(title, [await reports(clientOf(api.invoke))]);
  } finally {
    api.stop();
    heavy.stop();
  }
});

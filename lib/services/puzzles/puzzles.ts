import { Problem, refuseTogether } from "../../core/problem";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { type PuzzleRecord, puzzleKey } from "../../store/records/puzzles";
import type { Context } from "../context";
import { lexiconToPlay } from "../lists/lexicons";

export const SHARED_ID_LENGTH = 10;

/** Parsed JSON and the indexes that games build on it take about this many times its text. */
const MEMORY_FACTOR = 8;

/** Makes a puzzle from settings that have passed the game's schema. It is not stored yet. */
export async function makePuzzleRecord(
  context: Context,
  type: GameType,
  settings: CommonSettings,
  expiresAt: number,
): Promise<PuzzleRecord> {
  for (const [setting, rivals] of Object.entries(type.conflicts)) {
    refuseTogether(settings, setting, rivals);
  }
  const { wordList = type.defaults.wordList, seconds = type.defaults.seconds } = settings;
  const lexicon = await lexiconToPlay(context, wordList);
  const puzzle = type.makePuzzle(settings, lexicon, context.random);
  return {
    gameType: type.name,
    seconds,
    hints: settings.hints ?? true,
    content: puzzle,
    expiresAt,
  };
}

export async function savePuzzleRecord(
  context: Context,
  id: string,
  record: PuzzleRecord,
): Promise<void> {
  await context.table.put(puzzleKey(id), record);
  remember(context, id, record);
}

async function findPuzzleRecord(context: Context, id: string): Promise<PuzzleRecord | undefined> {
  const cached = context.caches.puzzles.get(id);
  if (cached && cached.expiresAt > context.now()) return cached;
  const record = await context.table.get(puzzleKey(id));
  if (record) remember(context, id, record);
  return record;
}

/** The puzzle that a game or a round refers to. */
export async function loadPuzzle(context: Context, id: string): Promise<unknown> {
  return (await loadPuzzleRecord(context, id)).content;
}

export async function loadPuzzleRecord(context: Context, id: string): Promise<PuzzleRecord> {
  const record = await findPuzzleRecord(context, id);
  if (!record) throw new Problem("not_found", "This has just expired or been deleted.");
  return record;
}

/** A challenge or a daily, by an id that a client gave. */
export async function loadSharedPuzzleRecord(
  context: Context,
  id: string,
  field?: string,
): Promise<PuzzleRecord> {
  const record = id.length === SHARED_ID_LENGTH ? await findPuzzleRecord(context, id) : undefined;
  if (record?.shared) return record;
  throw new Problem("not_found", "No puzzle has this id, or it has expired.", { field });
}

function remember(context: Context, id: string, record: PuzzleRecord): void {
  context.caches.puzzles.set(id, record, { size: JSON.stringify(record).length * MEMORY_FACTOR });
}

import { Problem, refuseTogether } from "../../core/problem";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { type Puzzle, puzzleKey } from "../../store/records/puzzles";
import type { Context } from "../context";
import { lexiconToPlay } from "../lists/lexicons";

export const SHARED_ID_LENGTH = 10;

/** Parsed JSON and the indexes that games build on it take about this many times its text. */
const MEMORY_FACTOR = 8;

/** Makes a puzzle from settings that have passed the game's schema. It is not stored yet. */
export async function makePuzzle(
  context: Context,
  type: GameType,
  settings: CommonSettings,
  expiresAt: number,
): Promise<Puzzle> {
  for (const [setting, rivals] of Object.entries(type.conflicts)) {
    refuseTogether(settings, setting, rivals);
  }
  const { wordList = type.defaults.wordList, seconds = type.defaults.seconds } = settings;
  const lexicon = await lexiconToPlay(context, wordList);
  const content = type.makePuzzle(settings, lexicon, context.random);
  return { gameType: type.name, seconds, hints: settings.hints ?? true, content, expiresAt };
}

export async function savePuzzle(context: Context, id: string, puzzle: Puzzle): Promise<void> {
  await context.table.put(puzzleKey(id), puzzle);
  remember(context, id, puzzle);
}

async function findPuzzle(context: Context, id: string): Promise<Puzzle | undefined> {
  const cached = context.caches.puzzles.get(id);
  if (cached && cached.expiresAt > context.now()) return cached;
  const puzzle = await context.table.get(puzzleKey(id));
  if (puzzle) remember(context, id, puzzle);
  return puzzle;
}

/** The content of a puzzle that a game or a round refers to. */
export async function loadContent(context: Context, id: string): Promise<unknown> {
  const puzzle = await findPuzzle(context, id);
  if (!puzzle) throw new Problem("not_found", "This has just expired or been deleted.");
  return puzzle.content;
}

/** A challenge or a daily, by an id that a client gave. */
export async function loadSharedPuzzle(
  context: Context,
  id: string,
  field?: string,
): Promise<Puzzle> {
  const puzzle = id.length === SHARED_ID_LENGTH ? await findPuzzle(context, id) : undefined;
  if (puzzle?.shared) return puzzle;
  throw new Problem("not_found", "No puzzle has this id, or it has expired.", { field });
}

function remember(context: Context, id: string, puzzle: Puzzle): void {
  context.caches.puzzles.set(id, puzzle, { size: JSON.stringify(puzzle).length * MEMORY_FACTOR });
}

import { Problem, unsatisfiable } from "../../core/problem";
import { type Random, shuffled } from "../../core/random";
import { SECOND } from "../../core/time";
import type { Deal } from "../../game/deck";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import type { PuzzleSet } from "../../store/records/assignments";
import type { PuzzleRecord } from "../../store/records/puzzles";
import type { Lexicon } from "../../words/lexicon";
import type { Context } from "../context";
import { lexiconToPlay } from "../lists/lexicons";
import { draftPuzzle } from "../puzzles/puzzles";
import { DEFAULT_COUNT, MAX_PUZZLES } from "./schemas";

/** As JSON, so that the set fits one item and its report stays quick. */
const MAX_SET_BYTES = 700_000;
const MAX_DRAWING_MS = 15 * SECOND;
/** After this many repeats, the settings are taken to allow no other puzzle. */
const MAX_REPEATS = 10;

/** Draws `count` puzzles that all differ. Without a count, a short list gives every word. */
export async function drawPuzzleSet(
  context: Context,
  type: GameType,
  settings: CommonSettings,
  { count, expiresAt }: { count: number | undefined; expiresAt: number },
): Promise<Omit<PuzzleSet, "origin">> {
  const giveUpAt = performance.now() + MAX_DRAWING_MS;
  const pack = shuffledPack(context.random);
  // Each list is opened once, so that an edit cannot come between two puzzles.
  const opened = new Map<string, Lexicon>();
  async function openList(id: string, setting: string): Promise<Lexicon> {
    const lexicon = opened.get(id) ?? (await lexiconToPlay(context, id, setting));
    opened.set(id, lexicon);
    return lexicon;
  }
  const draw = async (): Promise<PuzzleRecord> =>
    (await draftPuzzle(context, type, settings, { expiresAt, deal: pack.deal, openList })).record;
  const { content: first, ...terms } = await draw();
  const wanted = count ?? pack.usualCount();

  const puzzles = new Map([[type.answer(first), first]]);
  let bytes = bytesOf(first);
  for (let repeats = 0; puzzles.size < wanted && repeats < MAX_REPEATS; ) {
    const { content: puzzle } = await draw();
    if (puzzles.has(type.answer(puzzle))) repeats++;
    else bytes += bytesOf(puzzle);
    if (bytes > MAX_SET_BYTES || performance.now() > giveUpAt) {
      const detail = `Only ${puzzles.size} such puzzles fit in one assignment. Lower count, or use smaller puzzles.`;
      throw new Problem("too_complex", detail, { field: "count" });
    }
    puzzles.set(type.answer(puzzle), puzzle);
  }
  if (puzzles.size < (count ?? 0)) {
    const detail = `These settings give too few different puzzles. Lower count to ${puzzles.size}, or leave it out.`;
    throw unsatisfiable(detail, "count");
  }
  return { ...terms, puzzles: [...puzzles.values()] };
}

/** Deals the words that fit in turn. */
function shuffledPack(random: Random): { deal: Deal; usualCount(): number } {
  let pack: string[] | undefined;
  let dealt = 0;
  let isShortList = false;
  return {
    deal(words, fits) {
      isShortList = words.length <= MAX_PUZZLES;
      pack ??= shuffled(
        words.filter((_, index) => fits(index)),
        random,
      );
      return pack[dealt++ % pack.length] as string;
    },
    usualCount: () => (pack && isShortList ? pack.length : DEFAULT_COUNT),
  };
}

function bytesOf(puzzle: unknown): number {
  return Buffer.byteLength(JSON.stringify(puzzle));
}

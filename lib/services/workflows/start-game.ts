import { together } from "../../core/async";
import { derivedId, randomId, SECRET_LENGTH } from "../../core/ids";
import { invalid, refuseTogether } from "../../core/problem";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { decksOfPlayer } from "../../store/records/decks";
import { type Game, gameKey, usedKeyKey } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import { ownPuzzleId, type PuzzleRecord, puzzleKey } from "../../store/records/puzzles";
import { type Caller, ownerFor } from "../callers/callers";
import { type Context, followUp } from "../context";
import {
  challengeOf,
  fitsInGame,
  loadGame,
  newGame,
  sharedGameId,
  withClockApplied,
} from "../games/games";
import { noteDeadline, termsFor } from "../games/ranks";
import type { GameView } from "../games/view";
import { type Intent, isRepeat, KEY_LIFETIME_MS, refuseMismatch } from "../intent";
import { dropOldestGames, forgetGame, MAX_OPEN_GAMES, noteGame } from "../players/ledger";
import { draftPuzzle, loadSharedPuzzleRecord, savePuzzleRecord } from "../puzzles/puzzles";
import { followEndAndView } from "./play";
import { recordOfGame, refuseUnlessRevealed } from "./share-game";

const PENDING_ID_LENGTH = 8;

interface Deal {
  type: GameType;
  intent: Intent;
  owner: Player | undefined;
  /** The id that this request's key stands for. */
  id: string;
}

/** Does the writes that must come before a game's own, and gives that game. */
type Preparation = (game: Game) => Promise<Game>;

/** `created` is false when the caller already had a game of the shared puzzle. */
export async function createGame(
  context: Context,
  caller: Caller,
  intent: Intent,
  type: GameType,
  body: CommonSettings & { puzzle?: string; fromGame?: string },
): Promise<{ created: boolean; view: GameView }> {
  refuseTogether(body, "puzzle", Object.keys(body));
  refuseTogether(body, "fromGame", Object.keys(body));
  const id = derivedId(SECRET_LENGTH, intent.seed, "game");
  const deal = { type, intent, owner: ownerFor(caller), id };
  // These only read. A retry gets its first game even if its settings would be refused by now.
  function plan(): Promise<() => Promise<Game>> {
    if (body.fromGame !== undefined) return planPractice(context, deal, caller, body.fromGame);
    if (body.puzzle !== undefined) return planSharedPuzzle(context, deal, body.puzzle);
    return planOwnPuzzle(context, deal, body);
  }
  const planning = plan();
  const [earlier] = await together(
    findEarlierGame(context, deal),
    planning.catch(() => undefined),
  );
  const game = earlier ?? (await (await planning)());
  const timed = (await withClockApplied(context, game)) ?? game;
  return { created: isRepeat(intent, game.origin), view: await followEndAndView(context, timed) };
}

async function findEarlierGame(
  context: Context,
  { intent, owner, id }: Deal,
): Promise<Game | undefined> {
  if (!intent.keyed) return undefined;
  const [game, usedKey] = await Promise.all([
    context.table.get(gameKey(id)),
    owner && context.table.get(usedKeyKey(id)),
  ]);
  return isRepeat(intent, (game ?? usedKey)?.origin) ? game : undefined;
}

async function planOwnPuzzle(
  context: Context,
  { type, intent, owner, id }: Deal,
  settings: CommonSettings,
): Promise<() => Promise<Game>> {
  const lifetime = lifetimeFor(context, owner);
  const turn = owner && { decks: decksOfPlayer(owner.id), id, expiresAt: context.now() + lifetime };
  const { record, keep } = await draftPuzzle(context, type, settings, {
    expiresAt: Infinity,
    turn,
  });
  // The clock starts once the puzzle is made, which can take a moment.
  const createdAt = context.now();
  const dated = (made: PuzzleRecord): PuzzleRecord => ({
    ...made,
    expiresAt: createdAt + lifetime,
  });
  const particulars = { id, origin: intent.receipt, createdAt };
  return () => startSoloGame(context, dated(record), particulars, owner, () => keep().then(dated));
}

async function planPractice(
  context: Context,
  { type, intent, owner, id }: Deal,
  caller: Caller,
  fromGame: string,
): Promise<() => Promise<Game>> {
  const source = await loadGame(context, caller, { id: fromGame, type, field: "fromGame" });
  const challenge = challengeOf(source);
  const createdAt = context.now();
  const expiresAt = Math.min(
    createdAt + lifetimeFor(context, owner),
    challenge ? source.expiresAt : Infinity,
  );
  const [, record] = await together(
    refuseUnlessRevealed(context, source, "practised"),
    recordOfGame(context, source, expiresAt),
  );
  const particulars = { id, origin: intent.receipt, createdAt, practice: { challenge } };
  return () =>
    challenge
      ? store(context, newGame(record, particulars), owner, async (game) => game)
      : startSoloGame(context, record, particulars, owner);
}

function lifetimeFor({ config }: Context, owner: Player | undefined): number {
  return owner ? config.retention.playerGame : config.retention.tokenlessGame;
}

/** Stores a game with a puzzle that is its alone. `keep` is as in a `Draft`. */
export async function startSoloGame(
  context: Context,
  draft: PuzzleRecord,
  particulars: Pick<Game, "id" | "origin" | "createdAt" | "assignmentId" | "practice">,
  owner: Player | undefined,
  keep: () => Promise<PuzzleRecord> = async () => draft,
): Promise<Game> {
  let puzzleId: string | undefined;
  const game = await store(context, newGame(draft, particulars), owner, async () => {
    const record = await keep();
    if (!fitsInGame(record)) {
      puzzleId = owner ? ownPuzzleId(owner.id, randomId()) : randomId();
      await savePuzzleRecord(context, puzzleId, record);
    }
    return newGame(record, { ...particulars, puzzleId });
  });
  const unused = game.puzzleId !== puzzleId && puzzleId;
  if (unused) await followUp(context, () => context.table.delete(puzzleKey(unused)));
  return game;
}

async function planSharedPuzzle(
  context: Context,
  deal: Deal,
  puzzleId: string,
): Promise<() => Promise<Game>> {
  const { type, intent, owner } = deal;
  const id = owner ? sharedGameId(owner, puzzleId) : deal.id;
  const [record, earlier] = await together(
    loadSharedPuzzleRecord(context, puzzleId, "puzzle"),
    owner && context.table.get(gameKey(id)),
  );
  if (record.gameType !== type.name) {
    const route = `POST /v1/${record.gameType}/games`;
    throw invalid("puzzle", `puzzle is a ${record.gameType} puzzle. Play it with ${route}.`);
  }
  const createdAt = context.now();
  const lifetime = owner ? Infinity : context.config.retention.tokenlessGame;
  const game = newGame(
    { ...record, expiresAt: Math.min(record.expiresAt, createdAt + lifetime) },
    { id, origin: intent.receipt, createdAt, puzzleId, shared: termsFor(record, createdAt, owner) },
  );
  async function markKeyUsed(): Promise<void> {
    const used = { origin: intent.receipt, expiresAt: createdAt + KEY_LIFETIME_MS };
    refuseMismatch(intent, (await context.table.putIfAbsent(usedKeyKey(deal.id), used)).origin);
  }
  const prepare: Preparation = async (owned) => {
    // No game is without its deadline. The leaderboard drops any that has no game.
    await together(noteDeadline(context, owned), owner && intent.keyed && markKeyUsed());
    return owned;
  };
  return async () => earlier ?? store(context, game, owner, prepare);
}

/** Returns the game that stands under this id: a simultaneous retry may have stored its own. */
async function store(
  context: Context,
  draft: Game,
  owner: Player | undefined,
  prepare: Preparation,
): Promise<Game> {
  const gameId = draft.id;
  if (!owner) return context.table.putIfAbsent(gameKey(gameId), await prepare(draft));
  const id = randomId(PENDING_ID_LENGTH);
  const owned = { ownerId: owner.id, pendingId: id };
  const [pendingCount, game] = await together(
    noteGame(context, owner.id, { ...draft, ...owned }),
    prepare({ ...draft, ...owned }),
  );
  const stored = await context.table.putIfAbsent(gameKey(gameId), { ...game, ...owned });
  await followUp(context, async () => {
    if (stored.pendingId !== id) await forgetGame(context, owner.id, id);
    else if (pendingCount > MAX_OPEN_GAMES) await dropOldestGames(context, owner.id);
  });
  return stored;
}

import { derivedId, randomId, SECRET_LENGTH } from "../../core/ids";
import { invalid, refuseTogether } from "../../core/problem";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { decksOfPlayer } from "../../store/records/decks";
import { type Game, gameKey, usedKeyKey } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import { type PuzzleRecord, puzzleKey } from "../../store/records/puzzles";
import { type Caller, ownerFor, undoIfErased } from "../callers/callers";
import { type Context, followUp } from "../context";
import { sharedGameId } from "../games/access";
import { eraseGame } from "../games/erase";
import { noteDeadline } from "../games/ranks";
import { fitsInGame, newGame, withClockApplied } from "../games/state";
import type { GameView } from "../games/view";
import { type Intent, isRepeat, KEY_LIFETIME_MS, refuseMismatch } from "../intent";
import { termsFor } from "../players/attempts";
import { dropOldestGames, forgetPending, MAX_OPEN_GAMES, notePending } from "../players/ledger";
import { loadSharedPuzzleRecord, makePuzzleRecord, savePuzzleRecord } from "../puzzles/puzzles";
import { followEndAndView } from "./play";

const PENDING_ID_LENGTH = 8;

interface Deal {
  type: GameType;
  intent: Intent;
  owner: Player | undefined;
  /** The id that this request's key stands for. */
  id: string;
}

/** `created` is false when the caller already had a game of the shared puzzle. */
export async function createGame(
  context: Context,
  caller: Caller,
  intent: Intent,
  type: GameType,
  body: CommonSettings & { puzzle?: string },
): Promise<{ created: boolean; view: GameView }> {
  refuseTogether(body, "puzzle", Object.keys(body));
  const id = derivedId(SECRET_LENGTH, intent.seed, "game");
  const deal = { type, intent, owner: ownerFor(caller), id };
  const game =
    (await findEarlierGame(context, deal)) ??
    (body.puzzle === undefined
      ? await dealOwnPuzzle(context, deal, body)
      : await dealSharedPuzzle(context, deal, body.puzzle));
  const created = isRepeat(intent, game.origin);
  return {
    created,
    view: await followEndAndView(context, (await withClockApplied(context, game)) ?? game),
  };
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

async function dealOwnPuzzle(
  context: Context,
  deal: Deal,
  settings: CommonSettings,
): Promise<Game> {
  const { type, intent, owner, id } = deal;
  const { playerGame, tokenlessGame } = context.config.retention;
  const lifetime = owner ? playerGame : tokenlessGame;
  const turn = owner && { decks: decksOfPlayer(owner.id), id, expiresAt: context.now() + lifetime };
  const made = await makePuzzleRecord(context, type, settings, Infinity, { turn });
  // The clock starts once the puzzle is made, which can take a moment.
  const createdAt = context.now();
  const record = { ...made, expiresAt: createdAt + lifetime };
  return startSoloGame(context, record, { id, origin: intent.receipt, createdAt }, owner);
}

/** Stores a game with a puzzle that is its alone. */
export async function startSoloGame(
  context: Context,
  record: PuzzleRecord,
  particulars: Pick<Game, "id" | "origin" | "createdAt" | "assignmentId">,
  owner: Player | undefined,
): Promise<Game> {
  const puzzleId = fitsInGame(record) ? undefined : randomId();
  if (puzzleId) await savePuzzleRecord(context, puzzleId, record);
  const game = await store(context, newGame(record, { ...particulars, puzzleId }), owner);
  if (puzzleId && game.puzzleId !== puzzleId) {
    await followUp(context, () => context.table.delete(puzzleKey(puzzleId)));
  }
  return game;
}

async function dealSharedPuzzle(context: Context, deal: Deal, puzzleId: string): Promise<Game> {
  const { type, intent, owner } = deal;
  const record = await loadSharedPuzzleRecord(context, puzzleId, "puzzle");
  if (record.gameType !== type.name) {
    const route = `POST /v1/${record.gameType}/games`;
    throw invalid("puzzle", `puzzle is a ${record.gameType} puzzle. Play it with ${route}.`);
  }
  const createdAt = context.now();
  const shared = termsFor(record, owner, createdAt);
  const particulars = { origin: intent.receipt, createdAt, puzzleId, shared };
  if (!owner) {
    const expiresAt = Math.min(
      record.expiresAt,
      createdAt + context.config.retention.tokenlessGame,
    );
    return store(
      context,
      newGame({ ...record, expiresAt }, { ...particulars, id: deal.id }),
      owner,
    );
  }
  const id = sharedGameId(owner, puzzleId);
  const earlier = await context.table.get(gameKey(id));
  if (earlier) return earlier;
  if (intent.keyed) {
    const used = { origin: intent.receipt, expiresAt: createdAt + KEY_LIFETIME_MS };
    refuseMismatch(intent, (await context.table.putIfAbsent(usedKeyKey(deal.id), used)).origin);
  }
  return store(context, newGame(record, { ...particulars, id }), owner);
}

/** Returns the game that stands under this id: a simultaneous retry may have stored its own. */
async function store(context: Context, game: Game, owner: Player | undefined): Promise<Game> {
  if (!owner) return context.table.putIfAbsent(gameKey(game.id), game);
  const pending = {
    id: randomId(PENDING_ID_LENGTH),
    gameId: game.id,
    gameType: game.gameType,
    createdAt: game.createdAt,
    gameExpiresAt: game.expiresAt,
  };
  const { tickets: allPending } = await notePending(context, owner.id, pending);
  const owned = { ...game, ownerId: owner.id, ticketId: pending.id };
  // Before the game, so that none is without one. The leaderboard drops any that has no game.
  await noteDeadline(context, owned);
  const stored = await context.table.putIfAbsent(gameKey(game.id), owned);
  await undoIfErased(context, owner, async () => {
    await eraseGame(context, game.id);
    if (game.puzzleId && !game.shared) await context.table.delete(puzzleKey(game.puzzleId));
    await forgetPending(context, owner.id, pending);
  });
  await followUp(context, async () => {
    if (stored.ticketId !== pending.id) await forgetPending(context, owner.id, pending);
    else if (allPending.length > MAX_OPEN_GAMES) await dropOldestGames(context, owner.id);
  });
  return stored;
}

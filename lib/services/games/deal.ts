import { derivedId, randomId, SECRET_LENGTH } from "../../core/ids";
import { invalid, refuseTogether } from "../../core/problem";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { type Game, gameKey, usedKeyKey } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import { type Puzzle, puzzleKey } from "../../store/records/puzzles";
import { type Context, followUp } from "../context";
import { type Intent, isRepeat, KEY_LIFETIME_MS, refuseMismatch } from "../intent";
import { type Caller, ownerFor } from "../players/callers";
import { dropOldestGames, issueTicket, MAX_OPEN_GAMES, voidTicket } from "../players/ledger";
import { currentDays, dayOf } from "../puzzles/calendar";
import { loadSharedPuzzle, makePuzzle, savePuzzle } from "../puzzles/puzzles";
import { settleAndView } from "./play";
import { fitsInGame, newGame, withClockApplied } from "./state";

const TICKET_ID_LENGTH = 8;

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
): Promise<{ created: boolean; view: object }> {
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
    view: await settleAndView(context, (await withClockApplied(context, game)) ?? game),
  };
}

/** A player has one game of a shared puzzle, because that game can have only this id. */
export function sharedGameId(player: Player, puzzleId: string): string {
  return derivedId(SECRET_LENGTH, player.salt, "shared game", puzzleId);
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
  const made = await makePuzzle(context, type, settings, Infinity);
  // The clock starts once the puzzle is made, which can take a moment.
  const createdAt = context.now();
  const puzzle = { ...made, expiresAt: createdAt + lifetime };
  const puzzleId = fitsInGame(puzzle) ? undefined : randomId();
  if (puzzleId) await savePuzzle(context, puzzleId, puzzle);
  const particulars = { id, origin: intent.receipt, createdAt, puzzleId };
  const game = await store(context, newGame(puzzle, particulars), owner);
  if (puzzleId && game.puzzleId !== puzzleId) {
    await followUp(context, () => context.table.delete(puzzleKey(puzzleId)));
  }
  return game;
}

async function dealSharedPuzzle(context: Context, deal: Deal, puzzleId: string): Promise<Game> {
  const { type, intent, owner } = deal;
  const puzzle = await loadSharedPuzzle(context, puzzleId, "puzzle");
  if (puzzle.gameType !== type.name) {
    const route = `POST /v1/${puzzle.gameType}/games`;
    throw invalid("puzzle", `puzzle is a ${puzzle.gameType} puzzle. Play it with ${route}.`);
  }
  const createdAt = context.now();
  const shared = termsFor(puzzle, owner, createdAt);
  const particulars = { origin: intent.receipt, createdAt, puzzleId, shared };
  if (!owner) {
    const expiresAt = Math.min(
      puzzle.expiresAt,
      createdAt + context.config.retention.tokenlessGame,
    );
    return store(
      context,
      newGame({ ...puzzle, expiresAt }, { ...particulars, id: deal.id }),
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
  return store(context, newGame(puzzle, { ...particulars, id }), owner);
}

function termsFor({ shared }: Puzzle, owner: Player | undefined, now: number): Game["shared"] {
  const ranked = owner !== undefined && owner.id !== shared?.setterId;
  if (!shared?.date) return { ranked };
  const onTime = dayOf(shared.date) >= currentDays(now).earliest;
  return { ranked: ranked && onTime, date: shared.date, onTime };
}

/** Returns the game that stands under this id: a simultaneous retry may have stored its own. */
async function store(context: Context, game: Game, owner: Player | undefined): Promise<Game> {
  if (!owner) return context.table.putIfAbsent(gameKey(game.id), game);
  const ticket = {
    id: randomId(TICKET_ID_LENGTH),
    gameId: game.id,
    gameType: game.gameType,
    createdAt: game.createdAt,
    gameExpiresAt: game.expiresAt,
  };
  const { tickets } = await issueTicket(context, owner.id, ticket);
  const owned = { ...game, ownerId: owner.id, ticketId: ticket.id };
  const stored = await context.table.putIfAbsent(gameKey(game.id), owned);
  await followUp(context, async () => {
    if (stored.ticketId !== ticket.id) await voidTicket(context, owner.id, ticket);
    else if (tickets.length > MAX_OPEN_GAMES) await dropOldestGames(context, owner.id);
  });
  return stored;
}

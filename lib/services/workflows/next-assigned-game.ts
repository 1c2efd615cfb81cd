import { together } from "../../core/async";
import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import {
  type Assignment,
  assignmentsDoneBy,
  type Pupil,
  pupils,
  puzzleSetKey,
} from "../../store/records/assignments";
import { type Game, gameKey } from "../../store/records/games";
import { type Player, playerKey } from "../../store/records/players";
import {
  findAssignment,
  loadAssignment,
  loadPuzzleSet,
  noSuchAssignment,
  rosterOf,
} from "../assignments/access";
import { refuseIfFull } from "../assignments/assignments";
import { markOf, nextPuzzle, turnGameId } from "../assignments/marks";
import { displayName, shownName } from "../callers/names";
import { type Context, followUp } from "../context";
import { withClockApplied } from "../games/games";
import type { GameView } from "../games/view";
import { type Intent, isRepeat } from "../intent";
import { admit, findPerson, isPresent, withName } from "../mechanisms/roster";
import { countGame } from "../players/ledger";
import { followEndAndView } from "./play";
import { startSoloGame } from "./start-game";

interface Request {
  assignment: Assignment;
  player: Player;
  intent: Intent;
}

/** `created` is false when the pupil still has a game open. */
export async function nextAssignedGame(
  context: Context,
  player: Player,
  intent: Intent,
  id: string,
  typedName: string | undefined,
): Promise<{ created: boolean; view: GameView }> {
  const name = typedName === undefined ? undefined : displayName(typedName);
  const found = await findAssignment(context, id);
  const earlier = found && (await findPerson(context, pupils(id), player.id));
  if (earlier) context.table.readAhead(gameKey(turnGameId(found, player.id, earlier.marks.length)));
  const [assignment] = await together(
    loadAssignment(context, id),
    earlier ?? refuseIfFull(context, assignmentsDoneBy(player.id), id),
  );
  if (assignment.dueAt !== null && context.now() > assignment.dueAt) {
    throw new Problem("game_over", "This assignment is past its due time.");
  }
  // A game is dealt only to someone who is still a pupil afterwards.
  context.guard?.reliances.set(playerKey(player.id).pk, async (later) => {
    const [standing, pupil] = await together(
      findAssignment(later, id),
      findPerson(later, pupils(id), player.id),
    );
    return standing && pupil?.status === "removed"
      ? wasRemoved()
      : standing
        ? undefined
        : noSuchAssignment();
  });
  const request = { assignment, player, intent };
  const pupil = earlier
    ? await changePupil(context, request, (stored) =>
        name === undefined ? stored : withName(context, stored, { name }),
      )
    : await enrol(context, request, name ?? shownName(player));
  const game = await nextGame(context, request, pupil, earlier?.marks.length);
  return { created: isRepeat(intent, game.origin), view: await followEndAndView(context, game) };
}

async function enrol(
  context: Context,
  { assignment, player }: Request,
  name: string,
): Promise<Pupil> {
  const { id, expiresAt } = assignment;
  const link = keyIn(assignmentsDoneBy(player.id), id);
  context.table.readAhead(puzzleSetKey(id));
  await context.table.put(link, { id, expiresAt });
  const pupil = { id: player.id, name, joinedAt: context.now(), expiresAt, marks: [] };
  try {
    return await admit(context, rosterOf(assignment), player.id, (stored) => {
      if (stored && !isPresent(stored)) throw wasRemoved();
      return stored ?? { ...pupil, status: "present" };
    });
  } catch (error) {
    const wasFull = error instanceof Problem && error.code === "room_full";
    if (wasFull) await followUp(context, () => context.table.delete(link));
    throw error;
  }
}

/** A game after `lastTurn` can exist only if a rival has just dealt it, and storing finds that out. */
async function nextGame(
  context: Context,
  request: Request,
  pupil: Pupil,
  lastTurn = -1,
): Promise<Game> {
  const { assignment, player, intent } = request;
  // A late retry gets the game that it dealt, however many have followed it.
  const retried = pupil.marks.findIndex(({ origin }) => isRepeat(intent, origin));
  const turn = retried >= 0 ? retried : pupil.marks.length;
  if (turn >= assignment.count) {
    throw new Problem("game_over", "You have done every game of this assignment.");
  }
  const id = turnGameId(assignment, player.id, turn);
  const place = nextPuzzle(assignment, pupil);
  const stored = turn > lastTurn ? undefined : await context.table.recall(gameKey(id));
  const game = await withClockApplied(context, stored);
  if (!game) {
    const { puzzles, ...terms } = await loadPuzzleSet(context, assignment.id);
    const particulars = { id, origin: intent.receipt, assignmentId: assignment.id };
    const record = { ...terms, content: puzzles[place] };
    return startSoloGame(context, record, { ...particulars, createdAt: context.now() }, player);
  }
  if (!game.end || isRepeat(intent, game.origin)) return game;
  context.table.readAhead(puzzleSetKey(assignment.id));
  await countGame(context, game);
  // Its place among the marks makes it count once.
  const mark = await markOf(context, game, place);
  const marked = await changePupil(context, request, (stored) =>
    stored.marks.length === turn ? { ...stored, marks: [...stored.marks, mark] } : stored,
  );
  return nextGame(context, request, marked, turn);
}

function changePupil(
  context: Context,
  { assignment, player }: Request,
  change: (pupil: Pupil) => Pupil,
): Promise<Pupil> {
  return context.table.update(keyIn(pupils(assignment.id), player.id), (stored) => {
    if (!stored) throw noSuchAssignment();
    if (!isPresent(stored)) throw wasRemoved();
    return change(stored);
  });
}

function wasRemoved(): Problem {
  const detail = "You were removed from this assignment, so you cannot go on with it.";
  return new Problem("forbidden", detail);
}

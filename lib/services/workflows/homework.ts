import { Problem } from "../../core/problem";
import type { Assignment, Pupil } from "../../store/records/assignments";
import { type Game, gameKey } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import { loadAssignment, loadPuzzleSet } from "../assignments/access";
import { leaveAssignment } from "../assignments/erase";
import { nextPuzzle, turnGameId } from "../assignments/marks";
import { addMark, enrol, undoIfGone } from "../assignments/pupils";
import { undoIfErased } from "../callers/callers";
import { displayName } from "../callers/names";
import type { Context } from "../context";
import { withClockApplied } from "../games/state";
import type { GameView } from "../games/view";
import { type Intent, isRepeat } from "../intent";
import { countGame, takeBackGames } from "../players/ledger";
import { followEndAndView } from "./play";
import { startSoloGame } from "./start-game";

/** `created` is false when the pupil still has a game open. */
export async function dealHomework(
  context: Context,
  player: Player,
  intent: Intent,
  id: string,
  typedName: string | undefined,
): Promise<{ created: boolean; view: GameView }> {
  const name = typedName === undefined ? undefined : displayName(typedName);
  const assignment = await loadAssignment(context, id);
  if (assignment.dueAt !== null && context.now() > assignment.dueAt) {
    throw new Problem("game_over", "This assignment is past its due time.");
  }
  const pupil = await enrol(context, assignment, player, name);
  let game: Game | undefined;
  try {
    game = await nextGame(context, { assignment, player, intent }, pupil);
  } finally {
    await undoIfErased(context, player, () => leaveAssignment(context, assignment, player.id));
    await undoIfGone(context, assignment, player.id, () =>
      takeBackGames(context, player.id, game ? [game.id] : []),
    );
  }
  return { created: isRepeat(intent, game.origin), view: await followEndAndView(context, game) };
}

interface Request {
  assignment: Assignment;
  player: Player;
  intent: Intent;
}

async function nextGame(context: Context, request: Request, pupil: Pupil): Promise<Game> {
  const { assignment, player, intent } = request;
  // A late retry gets the game that it dealt, however many have followed it.
  const retried = pupil.marks.findIndex(({ origin }) => isRepeat(intent, origin));
  const turn = retried >= 0 ? retried : pupil.marks.length;
  if (turn >= assignment.count) {
    throw new Problem("game_over", "You have done every game of this assignment.");
  }
  const id = turnGameId(assignment, player.id, turn);
  const game = await withClockApplied(context, await context.table.get(gameKey(id)));
  if (!game) {
    const { puzzles, ...terms } = await loadPuzzleSet(context, assignment.id);
    const record = { ...terms, content: puzzles[nextPuzzle(assignment, pupil)] };
    const particulars = { id, origin: intent.receipt, assignmentId: assignment.id };
    return startSoloGame(context, record, { ...particulars, createdAt: context.now() }, player);
  }
  if (!game.end || isRepeat(intent, game.origin)) return game;
  await countGame(context, player.id, game);
  return nextGame(context, request, await addMark(context, assignment, pupil, game));
}

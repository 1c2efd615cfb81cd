import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import {
  type Assignment,
  homeworkOf,
  type Pupil,
  placesKey,
  pupils,
} from "../../store/records/assignments";
import type { Game } from "../../store/records/games";
import type { Player } from "../../store/records/players";
import { nameKey } from "../callers/distinct-names";
import { shownName } from "../callers/names";
import type { Context } from "../context";
import { findAssignment, noSuchAssignment } from "./access";
import { linkAssignment } from "./assignments";
import { freePlace, leaveAssignment } from "./erase";
import { markOf, nextPuzzle } from "./marks";

export const MAX_PUPILS = 200;

/** The record comes before the place, so that the owner can see and remove whoever holds one. */
export async function enrol(
  context: Context,
  assignment: Assignment,
  player: Player,
  name: string | undefined,
): Promise<Pupil> {
  const { id, expiresAt } = assignment;
  const pupil = await context.table.update(keyIn(pupils(id), player.id), async (stored) => {
    if (stored) return renamed(context, stored, name);
    await linkAssignment(context, homeworkOf(player.id), assignment);
    return {
      id: player.id,
      name: name ?? shownName(player),
      joinedAt: context.now(),
      expiresAt,
      marks: [],
    };
  });
  if (pupil.removed) throw wasRemoved();
  const terms = { capacity: MAX_PUPILS, expiresAt };
  if (pupil.marks.length > 0 || (await context.tallies.add(placesKey(id), player.id, terms)))
    return pupil;
  await leaveAssignment(context, assignment, player.id);
  throw new Problem("room_full", `This assignment has its ${MAX_PUPILS} players already.`);
}

function renamed(context: Context, pupil: Pupil, name: string | undefined): Pupil {
  if (name === undefined || pupil.removed || pupil.name === name) return pupil;
  const isSameName = nameKey(pupil.name) === nameKey(name);
  return { ...pupil, name, namedAt: isSameName ? pupil.namedAt : context.now() };
}

/** Notes how the pupil's latest game came out. Its place among the marks makes it count once. */
export async function addMark(
  context: Context,
  assignment: Assignment,
  pupil: Pupil,
  game: Game,
): Promise<Pupil> {
  const mark = await markOf(context, game, nextPuzzle(assignment, pupil));
  return context.table.update(keyIn(pupils(assignment.id), pupil.id), (stored) => {
    if (!stored) throw noSuchAssignment();
    if (stored.removed) throw wasRemoved();
    return stored.marks.length === pupil.marks.length
      ? { ...stored, marks: [...stored.marks, mark] }
      : stored;
  });
}

/**
 * Call it after writing for a pupil. Either a deletion or a removal has not begun, and will find
 * what was written, or it is undone here.
 */
export async function undoIfGone(
  context: Context,
  assignment: Assignment,
  playerId: string,
  undo: () => Promise<void>,
): Promise<void> {
  const [standing, pupil] = await Promise.all([
    findAssignment(context, assignment.id),
    context.table.get(keyIn(pupils(assignment.id), playerId)),
  ]);
  if (standing && pupil && !pupil.removed) return;
  await undo();
  const isRemoved = standing && pupil;
  await (isRemoved ? freePlace : leaveAssignment)(context, assignment, playerId);
  if (!standing) await context.table.delete(placesKey(assignment.id));
  throw isRemoved ? wasRemoved() : noSuchAssignment();
}

function wasRemoved(): Problem {
  return new Problem(
    "forbidden",
    "You were removed from this assignment, so you cannot go on with it.",
  );
}

import { Problem } from "../../core/problem";
import {
  type Assignment,
  assignmentKey,
  type Link,
  type Pupil,
  type PuzzleSet,
  placesKey,
  pupils,
  puzzleSetKey,
} from "../../store/records/assignments";
import { isBanned } from "../callers/callers";
import type { Context } from "../context";
import type { Roster } from "../mechanisms/roster";

export const MAX_PUPILS = 200;

export function noSuchAssignment(): Problem {
  return new Problem("not_found", "No such assignment: check the link. It may have been deleted.");
}

export function rosterOf({ id, expiresAt }: Link): Roster<Pupil> {
  return { people: pupils(id), places: { key: placesKey(id), capacity: MAX_PUPILS, expiresAt } };
}

/** Whatever the request goes on to add to the assignment relies on its not being deleted. */
export async function findAssignment(
  context: Context,
  id: string,
): Promise<Assignment | undefined> {
  const assignment = await context.table.recall(assignmentKey(id));
  context.guard?.reliances.set(assignmentKey(id).pk, async (later) =>
    (await findAssignment(later, id)) ? undefined : noSuchAssignment(),
  );
  return assignment?.deleting ? undefined : assignment;
}

export async function loadAssignment(context: Context, id: string): Promise<Assignment> {
  const assignment = await findAssignment(context, id);
  if (!assignment || (await isBanned(context, assignment.ownerId))) throw noSuchAssignment();
  return assignment;
}

export async function loadAsOwner(
  context: Context,
  id: string,
  playerId: string,
): Promise<Assignment> {
  const assignment = await loadAssignment(context, id);
  if (assignment.ownerId === playerId) return assignment;
  throw new Problem("forbidden", "Only the player who set this assignment can do this.");
}

export async function loadPuzzleSet(context: Context, id: string): Promise<PuzzleSet> {
  const set = await context.table.recall(puzzleSetKey(id), { mayBeOld: true });
  if (!set) throw noSuchAssignment();
  return set;
}

import { mapConcurrently } from "../../core/async";
import { Problem } from "../../core/problem";
import { keyIn } from "../../store/item";
import {
  type Assignment,
  assignmentKey,
  assignmentsSetBy,
  homeworkOf,
  type Link,
  type Pupil,
  placesKey,
  pupils,
  puzzleSetKey,
} from "../../store/records/assignments";
import { living } from "../../store/records/tombstone";
import type { Context } from "../context";
import { eraseRange } from "../erasing";
import { tombstone } from "../intent";
import { takeBackGames } from "../players/ledger";
import { loadAsOwner, noSuchAssignment } from "./access";
import { turnGameId } from "./marks";

/** A request that is cut short can be sent again, and goes on where it stopped. */
export async function deleteAssignment(
  context: Context,
  id: string,
  ownerId: string,
): Promise<void> {
  const link = keyIn(assignmentsSetBy(ownerId), id);
  if (!(await context.table.get(link))) {
    await loadAsOwner(context, id, ownerId);
    throw noSuchAssignment();
  }
  await eraseAssignment(context, id);
  await context.table.delete(link);
}

/** A removed pupil's record stays, without a name or marks, so that they cannot begin again. */
export async function removePupil(
  context: Context,
  id: string,
  ownerId: string,
  playerId: string,
): Promise<void> {
  const assignment = await loadAsOwner(context, id, ownerId);
  const key = keyIn(pupils(id), playerId);
  const pupil = await context.table.update(key, (stored) => {
    if (!stored) throw new Problem("not_found", "That player has not begun this assignment.");
    return { ...stored, name: "", removed: true as const };
  });
  await takeBackGames(context, playerId, gameIdsOf(assignment, pupil));
  await freePlace(context, assignment, playerId);
  await context.table.update(key, (stored) => stored && { ...stored, marks: [] });
}

/** Deletes the assignments that a player has set, and their part in all others. */
export async function eraseFromAssignments(context: Context, playerId: string): Promise<void> {
  await eraseRange(context, assignmentsSetBy(playerId), ({ id }) => eraseAssignment(context, id));
  await eraseRange(context, homeworkOf(playerId), (link) =>
    leaveAssignment(context, link, playerId),
  );
}

/** The player's games are not touched here. */
export async function leaveAssignment(
  context: Context,
  link: Link,
  playerId: string,
): Promise<void> {
  const { id } = link;
  await freePlace(context, link, playerId);
  await context.table.delete(keyIn(pupils(id), playerId));
  await context.table.delete(keyIn(homeworkOf(playerId), id));
}

export async function eraseAssignment(context: Context, id: string): Promise<void> {
  const { table } = context;
  const assignment = await table.update(assignmentKey(id), (stored) => {
    const head = living(stored);
    return head && { ...head, deleting: true as const };
  });
  if (assignment) {
    const rows = await table.query(pupils(id));
    await mapConcurrently(rows, async ({ record: pupil }) => {
      await takeBackGames(context, pupil.id, gameIdsOf(assignment, pupil));
      await table.delete(keyIn(homeworkOf(pupil.id), id));
      await table.delete(keyIn(pupils(id), pupil.id));
    });
  }
  await table.deleteRange(pupils(id));
  await table.deleteMany([placesKey(id), puzzleSetKey(id)]);
  await table.put(assignmentKey(id), tombstone(context.now()));
}

/** Looks first, since taking a member out of a set that is gone would store an empty one. */
export async function freePlace(
  context: Context,
  { id, expiresAt }: Link,
  playerId: string,
): Promise<void> {
  const { tallies } = context;
  if ((await tallies.members(placesKey(id))).has(playerId)) {
    await tallies.remove(placesKey(id), playerId, expiresAt);
  }
}

function gameIdsOf(assignment: Assignment, { id, marks }: Pupil): string[] {
  return Array.from({ length: marks.length + 1 }, (_, turn) => turnGameId(assignment, id, turn));
}

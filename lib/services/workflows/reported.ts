// What an operator does with a link that somebody has complained of.
import { Problem } from "../../core/problem";
import { assignmentKey } from "../../store/records/assignments";
import { listKey } from "../../store/records/lists";
import { puzzleKey } from "../../store/records/puzzles";
import { living } from "../../store/records/tombstone";
import type { Context } from "../context";
import { eraseChallenge, isChallenge } from "../puzzles/puzzles";
import { findRoom } from "../rooms/members";

interface Owned {
  kind: "challenge" | "word list" | "assignment" | "room";
  id: string;
  ownerId: string;
}

export async function ownerOf(context: Context, id: string): Promise<Owned> {
  const { table } = context;
  const [puzzle, list, assignment, room] = await Promise.all([
    table.get(puzzleKey(id)).then(living),
    table.get(listKey(id)).then(living),
    table.get(assignmentKey(id)).then(living),
    findRoom(context, id),
  ]);
  if (list) return { kind: "word list", id, ownerId: list.ownerId };
  if (assignment) return { kind: "assignment", id, ownerId: assignment.ownerId };
  if (room?.hostId) return { kind: "room", id, ownerId: room.hostId };
  if (!puzzle || !isChallenge(puzzle)) {
    const detail = "No challenge, uploaded list, assignment or hosted room has that id.";
    throw new Problem("not_found", detail);
  }
  const ownerId = puzzle.shared?.setterId;
  if (ownerId) return { kind: "challenge", id, ownerId };
  const cure = `Take it down with: wordgames withdraw ${id}`;
  throw new Problem("not_found", `That challenge was made without a token. ${cure}`);
}

/** It takes a tombstone too, so that it can be run again. */
export async function takeDownChallenge(context: Context, id: string): Promise<void> {
  const stored = await context.table.get(puzzleKey(id));
  const record = living(stored);
  if (!stored || (record && !isChallenge(record))) {
    throw new Problem("not_found", "No challenge has that id. For a daily, use `daily redraw`.");
  }
  await eraseChallenge(context, id, stored);
}

import { together } from "../../core/async";
import { derivedId, randomId } from "../../core/ids";
import { invalid, Problem } from "../../core/problem";
import { isoTime } from "../../core/time";
import { keyIn, living, type Range, type Tombstone } from "../../store/item";
import {
  type Assignment,
  assignmentKey,
  assignmentsSetBy,
  type Link,
  pupils,
  puzzleSetKey,
} from "../../store/records/assignments";
import type { Player } from "../../store/records/players";
import type { Row } from "../../store/table";
import { isUnfitText } from "../../words/text-filter";
import type { Caller } from "../callers/callers";
import { plainName } from "../callers/names";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { type Intent, isRepeat } from "../intent";
import { findPerson, isPresent } from "../mechanisms/roster";
import { type Page, type PageRequest, pageOf } from "../paging";
import { languageOf, refuseUnfitLesson, UNFIT } from "../puzzles/typed-text";
import { findAssignment, loadAssignment, noSuchAssignment } from "./access";
import { drawPuzzleSet } from "./drawing";
import { OPEN, turnGameId, withLatestMarks } from "./marks";
import {
  type AssignmentView,
  DEFAULT_NAME,
  type NewAssignment,
  type ProgressView,
  TIME_RULE,
} from "./schemas";

const ID_LENGTH = 16;

/** How many a player can have set, and also how many they can be doing. */
export const MAX_ASSIGNMENTS = 100;

export async function createAssignment(
  context: Context,
  owner: Player,
  intent: Intent,
  request: NewAssignment,
): Promise<AssignmentView> {
  const id = derivedId(ID_LENGTH, intent.seed, "assignment");
  const [earlier] = await together(
    context.table.getEvenIfDeleted(assignmentKey(id)),
    refuseIfFull(context, assignmentsSetBy(owner.id), id),
  );
  const stored =
    earlier ??
    (await storeAssignment(context, { id, ownerId: owner.id, origin: intent.receipt }, request));
  const assignment = living(stored);
  if (!assignment || assignment.deleting || !isRepeat(intent, assignment.origin)) {
    throw noSuchAssignment();
  }
  return viewAssignment(assignment);
}

/** Newest first. */
export async function listAssignments(
  context: Context,
  ownerId: string,
  request: PageRequest,
): Promise<Page<AssignmentView>> {
  const own = await linkedFrom(context, await context.table.query(assignmentsSetBy(ownerId)));
  return pageOf(own.sort((a, b) => b.createdAt - a.createdAt).map(viewAssignment), request);
}

/** A request that failed can leave a link to nothing. */
async function linkedFrom(context: Context, links: Row<Link>[]): Promise<Assignment[]> {
  const stored = await context.table.getMany(links.map(({ record }) => assignmentKey(record.id)));
  return stored.filter((one) => one !== undefined);
}

export async function readProgress(
  context: Context,
  { player }: Caller,
  id: string,
): Promise<ProgressView> {
  const found = await findAssignment(context, id);
  const stored = found && player && (await findPerson(context, pupils(id), player.id));
  const [assignment, [pupil]] = await together(
    loadAssignment(context, id),
    found && stored && isPresent(stored) ? withLatestMarks(context, found, [stored]) : [],
  );
  const marks = pupil?.marks ?? [];
  return {
    ...viewAssignment(assignment),
    done: marks.filter(({ status }) => status !== OPEN).length,
    gamesToPractise: marks.flatMap(({ status }, turn) =>
      pupil && status === "lost" ? [turnGameId(assignment, pupil.id, turn)] : [],
    ),
    playerName: pupil?.name,
    removed: stored?.status === "removed" || undefined,
    isOwner: player?.id === assignment.ownerId,
    now: isoTime(context.now()),
  };
}

/** Refuses a player who has as many as they may, apart from this one. */
export async function refuseIfFull(
  context: Context,
  links: Range<Link>,
  id: string,
): Promise<void> {
  const others = (await context.table.query(links)).filter(({ position }) => position !== id);
  const mayBeFull = others.length >= MAX_ASSIGNMENTS;
  if (mayBeFull && (await linkedFrom(context, others)).length >= MAX_ASSIGNMENTS) {
    const detail = `A player can have ${MAX_ASSIGNMENTS} assignments. One must be deleted or expire first.`;
    throw new Problem("too_large", detail);
  }
}

async function storeAssignment(
  context: Context,
  identity: Pick<Assignment, "id" | "ownerId" | "origin">,
  { gameType, name: typedName = DEFAULT_NAME, count, dueAt: dueText, ...settings }: NewAssignment,
): Promise<Assignment | Tombstone> {
  const { id, ownerId } = identity;
  const createdAt = context.now();
  const expiresAt = createdAt + context.config.retention.room;
  const name = plainName(typedName);
  const dueAt = dueText ? checkedDueTime(dueText, createdAt, expiresAt) : null;
  const drawn = await drawPuzzleSet(context, gameTypeOf({ gameType }), settings, {
    count,
    expiresAt,
  });
  const first = { ...drawn, content: drawn.puzzles[0] };
  refuseUnfitLesson(first);
  if (isUnfitText(name, languageOf(first))) {
    throw invalid("name", `name must not contain ${UNFIT}. Choose another.`);
  }

  await context.table.put(keyIn(assignmentsSetBy(ownerId), id), { id, expiresAt });
  // A simultaneous retry may have stored its own.
  const set = await context.table.putIfAbsent(puzzleSetKey(id), {
    ...drawn,
    origin: identity.origin,
  });
  return context.table.putIfAbsent(assignmentKey(id), {
    ...identity,
    origin: set.origin,
    salt: randomId(),
    name,
    gameType: set.gameType,
    count: set.puzzles.length,
    dueAt,
    createdAt,
    expiresAt: set.expiresAt,
  });
}

function checkedDueTime(text: string, now: number, expiresAt: number): number {
  const dueAt = Date.parse(text);
  const date = text.slice(0, 10);
  // `Date.parse` takes 30 February for a day in March.
  if (Number.isNaN(dueAt) || !isoTime(Date.parse(date)).startsWith(date)) {
    throw invalid("dueAt", `dueAt ${TIME_RULE}.`);
  }
  if (dueAt > now && dueAt <= expiresAt) return dueAt;
  const latest = isoTime(expiresAt);
  throw new Problem(
    "invalid_request",
    `dueAt must be in the future, and no later than ${latest}, when the assignment expires.`,
    { field: "dueAt", latest },
  );
}

function viewAssignment({
  id,
  name,
  gameType,
  count,
  dueAt,
  expiresAt,
}: Assignment): AssignmentView {
  return {
    id,
    name,
    gameType,
    count,
    dueAt: dueAt === null ? null : isoTime(dueAt),
    expiresAt: isoTime(expiresAt),
  };
}

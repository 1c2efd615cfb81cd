import { mapConcurrently } from "../../core/async";
import { spell } from "../../core/ids";
import { forbidden } from "../../core/problem";
import { isoTime } from "../../core/time";
import type { GameType } from "../../game/game-type";
import type { CommonSettings } from "../../game/settings";
import { type Key, keyIn } from "../../store/item";
import { challengesOf, historyPosition } from "../../store/records/players";
import { type PuzzleRecord, puzzleKey } from "../../store/records/puzzles";
import type { Call, PlayerCall } from "../callers/callers";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { isRepeat, withFreeId } from "../intent";
import type { Belonging, Noted } from "../mechanisms/ownership";
import { checkedCursor, type Page, type PageRequest, page } from "../paging";
import {
  draftPuzzle,
  eraseChallenge,
  loadSharedPuzzleRecord,
  noSuchPuzzle,
  SHARED_ID_LENGTH,
} from "./puzzles";
import type { PuzzleView } from "./schemas";
import { fitForChallenge, hasFitVocabulary } from "./typed-text";

export function shareSettings(
  call: Call,
  type: GameType,
  settings: CommonSettings,
): Promise<PuzzleView> {
  return share(call, async (expiresAt) => {
    const making = { expiresAt, suits: hasFitVocabulary };
    return (await draftPuzzle(call, type, settings, making)).record;
  });
}

export async function readPuzzle(context: Context, id: string): Promise<PuzzleView> {
  return viewPuzzle(id, await loadSharedPuzzleRecord(context, id));
}

/** Stores what `make` gives as a challenge. A retry finds it without making another. */
export function share(
  call: Call,
  make: (expiresAt: number) => Promise<PuzzleRecord>,
): Promise<PuzzleView> {
  const setter = call.player;
  const createdAt = call.now();
  const shared = { origin: call.intent.receipt, setterId: setter?.id, createdAt };
  const expiresAt = createdAt + call.config.retention.puzzle;
  return withFreeId(call.intent, async (idBytes) => {
    const id = spell(idBytes, SHARED_ID_LENGTH);
    const record = await call.table.update(puzzleKey(id), async (stored, evenIfDeleted) => {
      if (evenIfDeleted) return stored;
      const made = fitForChallenge(await make(expiresAt));
      if (setter) await call.table.put(noteKey(setter.id, id, createdAt), { id, expiresAt });
      return { ...made, shared };
    });
    if (!record) throw noSuchPuzzle();
    return isRepeat(call.intent, record.shared?.origin) ? viewPuzzle(id, record) : undefined;
  });
}

/** Newest first. */
export async function listChallenges(
  call: PlayerCall,
  request: PageRequest,
): Promise<Page<PuzzleView>> {
  const setterId = call.player.id;
  const after = checkedCursor(request, /^\d{13}-[a-z\d]{10}$/);
  const slice = { after, limit: request.limit + 1, descending: true };
  const notes = await call.table.query(challengesOf(setterId), slice);
  const shown = notes.slice(0, request.limit);
  const records = await call.table.getMany(shown.map(({ record }) => puzzleKey(record.id)));
  const views = await mapConcurrently(shown, async ({ position, record: { id } }, index) => {
    const record = records[index];
    // A request that died, or lost to its own retry, leaves a note that is not the challenge's.
    const { createdAt = 0, setterId: owner } = record?.shared ?? {};
    if (!record || owner !== setterId || position !== historyPosition({ createdAt, id })) return [];
    return (await unlessDamaged(call, () => viewPuzzle(id, record))) ?? [];
  });
  return page(views.flat(), notes.length > shown.length ? shown.at(-1)?.position : undefined);
}

/** A challenge that was made without a token is nobody's, and has no `setterId`. */
export async function withdrawChallenge(call: Call, id: string): Promise<void> {
  const setterId = call.player?.id;
  const record = await loadSharedPuzzleRecord(call, id);
  if (record.shared?.setterId !== setterId) {
    throw forbidden("Only the player who set a challenge can withdraw it.");
  }
  await eraseChallenge(call, id, record.expiresAt);
  const createdAt = record.shared?.createdAt;
  if (setterId && createdAt) await call.table.delete(noteKey(setterId, id, createdAt));
}

type Note = { id: string; expiresAt: number };

export const CHALLENGES: Belonging<Note> = {
  notesOf: challengesOf,
  erase: takeDown,
  async onBan(context, noted) {
    await takeDown(context, noted);
    await context.table.delete(keyIn(challengesOf(noted.ownerId), noted.position));
  },
};

async function takeDown(context: Context, { ownerId, note }: Noted<Note>): Promise<void> {
  const [record] = await context.table.getMany([puzzleKey(note.id)]);
  if (record && record.shared?.setterId !== ownerId) return;
  await eraseChallenge(context, note.id, note.expiresAt);
}

function noteKey(setterId: string, id: string, createdAt: number): Key<Note> {
  return keyIn(challengesOf(setterId), historyPosition({ createdAt, id }));
}

function viewPuzzle(id: string, record: PuzzleRecord): PuzzleView {
  const { date, series, createdAt } = record.shared ?? {};
  return {
    id,
    gameType: record.gameType,
    ...gameTypeOf(record).rules(record.content),
    seconds: record.seconds,
    hints: record.hints,
    date,
    series,
    createdAt: createdAt === undefined ? undefined : isoTime(createdAt),
    expiresAt: isoTime(record.expiresAt),
  };
}

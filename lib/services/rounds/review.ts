// Looking at one round of a room, and at what each member did in it.

import { together } from "../../core/async";
import { Problem } from "../../core/problem";
import type { GameResult, LogEntry } from "../../game/game-type";
import type { RoundPlay } from "../../game/round-rules";
import { gameKey } from "../../store/records/games";
import type { Round } from "../../store/records/rooms";
import { isLetter } from "../../words/letters";
import { isUnfitText } from "../../words/text-filter";
import { type Context, unlessDamaged } from "../context";
import { gameTypeOf } from "../game-types";
import { roundGameId } from "../games/games";
import { loadPuzzleRecord } from "../puzzles/puzzles";
import { languageOf } from "../puzzles/typed-text";
import { kindOf } from "../rooms/kinds";
import { enterAsHost, readMembers } from "../rooms/members";
import { readRoom } from "../rooms/reading";
import { closeRound, isRevealed, loadRound } from "./closing";
import { computerLogs } from "./computer-games";
import { type RoundWithRoster, roundIdOf, roundInProgress } from "./rounds";
import type { RoundPlayView, Standing } from "./schemas";
import { loadOutcome, shownStandings } from "./view";

/** No guess can have a star in it. */
const HIDDEN = "***";

export interface Review {
  standing: Standing;
  /** Missing if the game is damaged, or its word is still to be played. */
  play: (RoundPlay & Pick<GameResult, "won" | "hintsUsed">) | undefined;
}

type Address = { code: string; number: string };

export async function readRound(
  context: Context,
  viewerId: string,
  { code, number }: Address,
): Promise<RoundWithRoster> {
  const { room, roster, latest } = await readRoom(context, code, viewerId);
  const id = roundIdOf(room, number);
  return { live: latest?.round.id === id ? latest : await loadRound(context, id), roster };
}

export async function finishRound(
  context: Context,
  hostId: string,
  { code, number }: Address,
): Promise<RoundWithRoster> {
  const room = await enterAsHost(context, code, hostId);
  const kept = context.caches.rooms.get(room.code);
  if (kept) kept.readAt = -Infinity;
  const closing = closeRound(context, roundIdOf(room, number), { byHost: true });
  const [live, roster] = await together(closing, readMembers(context, room));
  return { live, roster };
}

export async function reviewPlayer(
  context: Context,
  viewerId: string,
  { playerId, ...address }: Address & { playerId: string },
): Promise<RoundPlayView> {
  const { live, roster } = await readRound(context, viewerId, address);
  const { round } = live;
  const standings = shownStandings(round, roster, viewerId);
  if (!standings) throw roundInProgress();
  const own = standings.filter(({ player }) => player.id === playerId);
  const [review] = await reviewPlays(context, round, own, Infinity);
  if (!review) throw new Problem("not_found", "That player had no game in this round.");
  const { words = [], misses = [], areMissesTyped } = review.play ?? {};
  const shown = { ...review.standing, words, misses };
  if (playerId === viewerId) return shown;
  if (!kindOf(round).showsMisses) return { ...shown, misses: [] };
  if (!areMissesTyped) return shown;
  const language = languageOf(await loadPuzzleRecord(context, round.id));
  return { ...shown, misses: fitToShow(misses, language) };
}

/** They are sorted, so that letters guessed in turn spell nothing. Words may still be parts of one. */
function fitToShow(guesses: readonly string[], language: string): string[] {
  const each = guesses.map((guess) => (isUnfitText(guess, language) ? HIDDEN : guess)).sort();
  if (!isUnfitText(each.join(" "), language)) return each;
  return each.map((guess) => (isLetter(guess) ? guess : HIDDEN));
}

/** What these members did in a finished round. */
export async function reviewPlays(
  context: Context,
  round: Round,
  standings: readonly Standing[],
  mostMisses: number,
): Promise<Review[]> {
  const { idShownToOthers } = kindOf(round);
  const byAlias = new Map(round.playerIds.map((id) => [idShownToOthers(round.roomId, id), id]));
  const ids = standings.map(({ player }) => byAlias.get(player.id) ?? player.id);
  const [outcome, games, scripted] = await Promise.all([
    unlessDamaged(context, () => loadOutcome(context, round.id)),
    context.table.getMany(ids.map((id) => gameKey(roundGameId(round.id, id)))),
    unlessDamaged(context, () => computerLogs(context, round)),
  ]);
  const type = gameTypeOf(round);
  function playOf(log: LogEntry[] | undefined): Review["play"] {
    if (!outcome || !log || !isRevealed(round)) return undefined;
    const [puzzle, summary] = outcome;
    const { won, hintsUsed } = type.result(puzzle, log);
    return { ...type.round.review(puzzle, log, summary, mostMisses), won, hintsUsed };
  }
  return Promise.all(
    standings.map(async (standing, index) => ({
      standing,
      play: await unlessDamaged(context, () =>
        playOf(games[index]?.log ?? scripted?.get(standing.player.id)),
      ),
    })),
  );
}

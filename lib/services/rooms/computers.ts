import { derivedId } from "../../core/ids";
import { named, oneOf } from "../../core/schemas";
import { LEVELS, type Level } from "../../game/computer";
import type { Member, Room } from "../../store/records/rooms";
import { bareText, spellingsOf } from "../../words/name-filter";
import { PLAYER_ID_LENGTH } from "../callers/callers";
import type { Context } from "../context";
import type { Intent } from "../intent";

export const MAX_COMPUTERS = 5;

export const computerLevel = named("BotLevel", oneOf(LEVELS));

const NAMES: Record<Level, string> = {
  easy: "Easy Computer",
  medium: "Medium Computer",
  hard: "Hard Computer",
};

/** The same intent gives the same one. */
export function newComputer(
  { now }: Context,
  { expiresAt }: Room,
  level: Level,
  { seed, receipt: origin }: Intent,
): Member {
  // No player's id has a hyphen.
  const id = `bot-${derivedId(PLAYER_ID_LENGTH, seed, "bot")}`;
  return { id, name: NAMES[level], level, origin, status: "present", joinedAt: now(), expiresAt };
}

const COMPUTER_NAME = new RegExp(`^(${LEVELS.join("|")})computer$`);

/** Whether it reads as a computer player's name, however it is spaced, disguised or numbered. */
export function looksLikeComputer(name: string): boolean {
  const text = bareText(name)
    .toLowerCase()
    .replace(/\P{L}+$/u, "");
  return spellingsOf(text).some((spelling) => COMPUTER_NAME.test(spelling.replace(/\P{L}/gu, "")));
}

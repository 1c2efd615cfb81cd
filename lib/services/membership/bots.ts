import * as v from "valibot";
import { named, oneOf, optional, type View } from "../../core/schemas";
import { LEVELS, type Level } from "../../game/computer";
import type { Member } from "../../store/records/rooms";
import { bareText, spellingsOf } from "../../words/name-filter";

export const botLevel = named("BotLevel", oneOf(LEVELS));

/** Who a member is, wherever a room shows one. */
export const badgeFields = {
  id: v.string(),
  name: v.string(),
  bot: optional("Set for a computer player.", v.literal(true)),
  level: optional("Set for a computer player.", botLevel),
};

export function badgeOf({ id, name, level }: Member): View<typeof badgeFields> {
  return { id, name, ...(level && { bot: true, level }) };
}

const NAMES: Record<Level, string> = {
  easy: "Easy Computer",
  medium: "Medium Computer",
  hard: "Hard Computer",
};

export function botName(level: Level): string {
  return NAMES[level];
}

const BOT_NAME = new RegExp(`^(${LEVELS.join("|")})computer$`);

/** Whether it reads as a computer player's name, however it is spaced, disguised or numbered. */
export function looksLikeBot(name: string): boolean {
  const text = bareText(name)
    .toLowerCase()
    .replace(/\P{L}+$/u, "");
  return spellingsOf(text).some((spelling) => BOT_NAME.test(spelling.replace(/\P{L}/gu, "")));
}

import * as v from "valibot";
import { type Fields, named, oneOf, type Schema, text } from "../core/schemas";
import { GAME_TYPES } from "../services/game-types";

export const gameTypeName: Schema<string> = named(
  "GameType",
  oneOf(GAME_TYPES.map(({ name }) => name)),
);

export const id: Schema<string> = text(1, 64);

export const playerBadge: Schema<unknown> = named(
  "PlayerBadge",
  v.object({ id: v.string(), name: v.string() }),
);

/** A `gameType`, that game's settings, and `more`. */
export function settingsOfAnyGame<More extends v.ObjectEntries>(
  more: More,
): Schema<{ gameType: string } & Fields<More>> {
  const options = GAME_TYPES.map((type) =>
    v.strictObject({ gameType: v.literal(type.name), ...type.settingsFields, ...more }),
  );
  const schema: Schema<unknown> = v.variant("gameType", options);
  return schema as Schema<{ gameType: string } & Fields<More>>;
}

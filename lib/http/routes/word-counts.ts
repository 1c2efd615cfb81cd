import * as v from "valibot";
import { count, described } from "../../core/schemas";
import type { GameType } from "../../game/game-type";
import { lexiconToPlay } from "../../services/lists/lexicons";
import { listsFor } from "../../services/puzzles/puzzles";
import { json } from "../messages";
import { type Route, route } from "../route";

const wordCount = v.object({
  size: described("The words of the list, group or category.", count),
  words: described("Those that can be drawn.", count),
  games: described("How many games a player or a room has before a word can come again.", count),
});

export function wordCountRoutes(type: GameType): Route[] {
  const { name, title, wordCounter } = type;
  if (!wordCounter) return [];
  return [
    route({
      method: "GET",
      path: `/v1/${name}/word-count`,
      operationId: `count${title}Words`,
      tag: title,
      summary: "Count the words that some settings leave",
      access: "anyone",
      cost: "slow",
      query: wordCounter.fields,
      responses: { 200: wordCount },
      async handle({ call, query }) {
        const { lexicon } = await listsFor(type, query, (id, field) =>
          lexiconToPlay(call, id, field),
        );
        return json(200, wordCounter.count(query, lexicon, call.random));
      },
    }),
  ];
}
